import { arpeggio, note, type Sound, type Voice } from '@/platform/audio/sound';

const splash = (level: number, delay = 0): Voice[] => [
  { wave: 'noise', pitch: 2400, slideTo: 500, delay, attack: 0.015, length: 0.45, level },
  { wave: 'sine', pitch: 260, slideTo: 90, delay, length: 0.16, level },
];

const plop = (pitch: number, level: number, delay = 0): Voice => ({
  wave: 'sine',
  pitch,
  slideTo: pitch * 2.2,
  delay,
  length: 0.09,
  level,
});

const chirps = (pitch: number, count: number, gap: number, level: number): Voice[] =>
  Array.from({ length: count }, (_, index) => ({
    wave: 'sine',
    pitch,
    slideTo: pitch * 1.25,
    delay: index * gap,
    length: gap * 0.7,
    level,
  }));

export const fishingSounds = {
  throw: {
    voices: [{ wave: 'noise', pitch: 500, slideTo: 3200, attack: 0.09, length: 0.32, level: 0.3 }],
    vibration: [10],
  },
  splash: { voices: [...splash(0.2), plop(420, 0.16, 0.05)] },
  twitch: { voices: [plop(520, 0.06)] },
  nibble: { voices: [plop(360, 0.2)], vibration: [12] },
  shrug: { voices: [plop(300, 0.1), plop(220, 0.1, 0.14)] },
  bite: {
    voices: [
      ...splash(0.22),
      { wave: 'square', pitch: note(15), length: 0.09, level: 0.1 },
      { wave: 'square', pitch: note(22), delay: 0.07, length: 0.24, level: 0.1 },
    ],
    vibration: [70],
  },
  hook: {
    voices: [
      { wave: 'noise', pitch: 1200, slideTo: 4200, length: 0.12, level: 0.26 },
      { wave: 'triangle', pitch: 150, slideTo: 330, length: 0.2, level: 0.34 },
    ],
    vibration: [30],
  },
  reelClick: { voices: [{ wave: 'noise', pitch: 2600, length: 0.025, level: 0.2 }] },
  dragClick: { voices: [{ wave: 'square', pitch: 1500, length: 0.018, level: 0.035 }] },
  tell: {
    voices: [
      { wave: 'triangle', pitch: note(-7), length: 0.1, level: 0.3 },
      { wave: 'triangle', pitch: note(-1), delay: 0.1, length: 0.16, level: 0.3 },
    ],
    vibration: [20, 40, 20],
  },
  rush: {
    voices: [{ wave: 'triangle', pitch: note(3), slideTo: note(-9), length: 0.3, level: 0.22 }],
  },
  run: {
    voices: [{ wave: 'noise', pitch: 380, slideTo: 900, attack: 0.05, length: 0.5, level: 0.3 }],
  },
  leap: { voices: splash(0.32), vibration: [25] },
  strain: {
    voices: [0, 0.2, 0.4].map((delay) => ({
      wave: 'sawtooth',
      pitch: 170,
      slideTo: 240,
      delay,
      length: 0.13,
      level: 0.13,
    })),
    vibration: [60, 60, 60, 60, 60],
  },
  slack: { voices: [{ wave: 'sine', pitch: 240, slideTo: 130, length: 0.35, level: 0.2 }] },
  snap: {
    voices: [
      { wave: 'noise', pitch: 4200, length: 0.06, level: 0.6 },
      { wave: 'sawtooth', pitch: 1300, slideTo: 70, length: 0.45, level: 0.2 },
    ],
    vibration: [160],
  },
  escape: { voices: [...splash(0.1), ...arpeggio([-2, -5, -9], 0.14, 0.18)], vibration: [40] },
  boss: {
    voices: [
      { wave: 'sawtooth', pitch: 62, slideTo: 92, attack: 0.2, length: 1.2, level: 0.22 },
      ...arpeggio([-21, -18, -15], 0.2, 0.3),
    ],
    vibration: [90, 60, 140],
  },
  land: { voices: [...splash(0.28), ...arpeggio([3, 7, 10, 15], 0.08)], vibration: [25, 40, 50] },
  landPrize: {
    voices: [...splash(0.28), ...arpeggio([3, 7, 10, 15, 10, 15, 19, 22, 27], 0.08)],
    vibration: [30, 40, 30, 40, 90],
  },
  recall: { voices: chirps(1500, 6, 0.04, 0.05) },
  birds: {
    voices: [
      ...chirps(2300, 3, 0.11, 0.04),
      { wave: 'sine', pitch: 3100, slideTo: 2200, delay: 0.4, length: 0.25, level: 0.04 },
    ],
  },
  crickets: { voices: chirps(4100, 8, 0.07, 0.02) },
  thunder: {
    voices: [{ wave: 'noise', pitch: 130, slideTo: 55, attack: 0.15, length: 2.4, level: 0.9 }],
  },
  foghorn: {
    voices: [{ wave: 'triangle', pitch: 110, slideTo: 104, attack: 0.4, length: 2, level: 0.22 }],
  },
} as const satisfies Record<string, Sound>;
