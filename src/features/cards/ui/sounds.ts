import { arpeggio, note, type Sound, type Voice } from '@/platform/audio/sound';

const swish = (pitch: number, slideTo: number, level: number, delay = 0): Voice => ({
  wave: 'noise',
  pitch,
  slideTo,
  delay,
  attack: 0.03,
  length: 0.14,
  level,
});

const thud = (pitch: number, length: number, level: number): Voice => ({
  wave: 'sine',
  pitch,
  slideTo: pitch / 3,
  length,
  level,
});

/** Partials that share no harmonic sound like struck iron. */
const clang = (pitch: number, length: number): Voice[] =>
  [1, 1.51, 2.43].map((ratio) => ({ wave: 'triangle', pitch: pitch * ratio, length, level: 0.1 }));

const slide = (from: number, to: number, length: number): Voice => ({
  wave: 'triangle',
  pitch: note(from),
  slideTo: note(to),
  length,
  level: 0.18,
});

export const cardSounds = {
  pick: { voices: [swish(1800, 3200, 0.12)], vibration: [6] },
  play: { voices: [swish(700, 2600, 0.3)], vibration: [10] },
  draw: { voices: [swish(3000, 1600, 0.1)] },
  shuffle: { voices: [0, 0.06, 0.12, 0.18].map((delay) => swish(2600, 1500, 0.12, delay)) },
  burn: { voices: [{ wave: 'noise', pitch: 500, slideTo: 3500, length: 0.4, level: 0.15 }] },
  tick: { voices: [{ wave: 'sine', pitch: 1250, slideTo: 950, length: 0.035, level: 0.14 }] },
  strike: { voices: [swish(2400, 500, 0.4), thud(190, 0.16, 0.5)], vibration: [12] },
  wound: { voices: [swish(1100, 200, 0.5), thud(120, 0.28, 0.7)], vibration: [45] },
  blocked: { voices: [thud(300, 0.08, 0.35), ...clang(520, 0.14)], vibration: [12] },
  block: { voices: [thud(240, 0.1, 0.3), ...clang(340, 0.25)] },
  parry: { voices: [...clang(1180, 0.55), ...arpeggio([15, 22], 0.06)], vibration: [15, 30, 15] },
  heal: { voices: arpeggio([7, 12, 16], 0.06, 0.14) },
  boon: { voices: [slide(-5, 7, 0.22)] },
  hex: { voices: [slide(1, -10, 0.3), slide(2, -9, 0.3)] },
  stagger: { voices: arpeggio([14, 9, 13, 8], 0.045, 0.12) },
  fizzle: { voices: [swish(3000, 400, 0.2), slide(5, -14, 0.25)] },
  relic: { voices: [{ wave: 'sine', pitch: note(22), length: 0.2, level: 0.08 }] },
  fall: { voices: [slide(-10, -26, 0.45), thud(100, 0.5, 0.6)], vibration: [60] },
  steps: { voices: [0, 0.18, 0.36].map((delay) => swish(500, 250, 0.35, delay)) },
  forge: { voices: [...clang(780, 0.5), ...arpeggio([10, 14, 17], 0.08, 0.14)], vibration: [20] },
  victory: { voices: arpeggio([-2, 2, 5, 10, 5, 10, 14], 0.11, 0.24), vibration: [30, 50, 60] },
  defeat: { voices: arpeggio([0, -2, -4, -9], 0.22, 0.24), vibration: [150] },
} as const satisfies Record<string, Sound>;
