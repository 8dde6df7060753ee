import { arpeggio, note, type Sound, type Voice } from '@/platform/audio/sound';

const knock = (delay: number): Voice[] => [
  { wave: 'sine', pitch: 340, slideTo: 190, delay, length: 0.08, level: 0.35 },
  { wave: 'noise', pitch: 1500, delay, length: 0.04, level: 0.2 },
];

const drum = (delay: number): Voice => ({
  wave: 'sine',
  pitch: 130,
  slideTo: 55,
  delay,
  length: 0.18,
  level: 0.5,
});

const horn = (semitones: number, delay: number, length: number): Voice[] => [
  { wave: 'sawtooth', pitch: note(semitones), delay, attack: 0.05, length, level: 0.05 },
  { wave: 'triangle', pitch: note(semitones), delay, attack: 0.04, length, level: 0.2 },
];

const steel = (delay: number): Voice[] => [
  { wave: 'square', pitch: 2600 - delay * 900, delay, length: 0.16, level: 0.04 },
  { wave: 'noise', pitch: 4200, slideTo: 1500, delay, length: 0.12, level: 0.3 },
];

const bell = (delay: number): Voice[] =>
  [1, 2.4].map((overtone) => ({
    wave: 'sine',
    pitch: note(-7) * overtone,
    delay,
    length: 0.8,
    level: 0.25 / overtone,
  }));

export const realmSounds = {
  hammer: { voices: [0.1, 0.26, 0.42].flatMap(knock), vibration: [10, 120, 10] },
  built: { voices: arpeggio([-2, 2, 5, 10, 14], 0.07), vibration: [15, 40, 15] },
  undo: { voices: arpeggio([3, -2], 0.07, 0.15) },
  drums: { voices: [0.05, 0.2, 0.3, 0.45].map(drum), vibration: [15, 80, 15] },
  march: {
    voices: [...horn(-9, 0, 0.22), ...horn(-2, 0.2, 0.6), drum(0.2), drum(0.55)],
    vibration: [30],
  },
  retreat: { voices: [...horn(-2, 0, 0.2), ...horn(-9, 0.2, 0.45)] },
  clash: { voices: [...[0, 0.14, 0.33, 0.42].flatMap(steel), drum(0)], vibration: [40, 40, 40] },
  victory: {
    voices: [...horn(-2, 0.1, 0.16), ...horn(2, 0.25, 0.16), ...horn(5, 0.4, 0.7)],
    vibration: [20, 40, 50],
  },
  defeat: { voices: [...horn(-7, 0.1, 0.3), ...horn(-11, 0.4, 0.3), ...horn(-14, 0.7, 0.8)] },
  alarm: { voices: [0, 0.35, 0.7].flatMap(bell), vibration: [60, 80, 60] },
  feast: {
    voices: [
      ...[0, 0.5, 1, 1.5].flatMap(bell),
      ...arpeggio([5, 9, 12, 17, 12, 17, 21, 24], 0.16, 0.2),
    ],
    vibration: [40, 60, 40, 60, 120],
  },
} as const satisfies Record<string, Sound>;
