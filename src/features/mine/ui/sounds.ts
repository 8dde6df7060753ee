import { arpeggio, note, type Sound, type Voice } from '@/platform/audio/sound';

const strike = (delay: number): Voice[] => [
  { wave: 'square', pitch: 2100, slideTo: 1900, delay, length: 0.07, level: 0.05 },
  { wave: 'noise', pitch: 3200, slideTo: 900, delay, length: 0.09, level: 0.3 },
  { wave: 'sine', pitch: 170, slideTo: 90, delay, length: 0.09, level: 0.3 },
];

const rubble: Voice[] = [0, 0.07, 0.16, 0.22].map((delay, index) => ({
  wave: 'noise',
  pitch: 900 - index * 150,
  slideTo: 200,
  delay,
  length: 0.2,
  level: 0.5 - index * 0.08,
}));

export const mineSounds = {
  /** A knuckle on stone that won't give. */
  knock: { voices: [{ wave: 'sine', pitch: 210, slideTo: 140, length: 0.09, level: 0.3 }] },
  dig: { voices: [...strike(0.2), ...strike(0.55)], vibration: [10] },
  shovel: {
    voices: [{ wave: 'noise', pitch: 700, slideTo: 2400, attack: 0.08, length: 0.3, level: 0.4 }],
  },
  crumble: { voices: [...strike(0), ...rubble], vibration: [25] },
  chest: {
    voices: [
      { wave: 'sawtooth', pitch: 110, slideTo: 190, attack: 0.1, length: 0.3, level: 0.06 },
      ...arpeggio([7, 10, 14, 19, 22], 0.09),
    ],
    vibration: [20, 60, 40],
  },
  blast: {
    voices: [
      { wave: 'sine', pitch: 120, slideTo: 30, length: 0.7, level: 0.8 },
      { wave: 'noise', pitch: 1400, slideTo: 90, length: 0.9, level: 0.9 },
    ],
    vibration: [120],
  },
  pickUp: { voices: arpeggio([10, 17], 0.06, 0.18), vibration: [8] },
  plan: { voices: arpeggio([-2, 0, 3, 5], 0.05, 0.15) },
  cancel: { voices: arpeggio([3, -2], 0.07, 0.15) },
  levelUp: { voices: arpeggio([-2, 2, 5, 10, 14], 0.06), vibration: [15, 40, 15] },
  fanfare: {
    voices: [
      ...arpeggio([-2, 2, 5, 10, 5, 10, 14], 0.12, 0.25),
      { wave: 'triangle', pitch: note(-14), attack: 0.3, length: 1.4, level: 0.2 },
    ],
    vibration: [40, 60, 40, 60, 90],
  },
} as const satisfies Record<string, Sound>;
