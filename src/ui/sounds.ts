import { arpeggio, note, type Sound } from '@/platform/audio/sound';

export const sounds = {
  /** A knock on a wooden spoon. */
  press: {
    voices: [
      { wave: 'sine', pitch: 620, slideTo: 380, length: 0.07, level: 0.24 },
      { wave: 'noise', pitch: 1800, length: 0.03, level: 0.1 },
    ],
    vibration: [8],
  },
  /** A page turned. */
  open: {
    voices: [
      { wave: 'noise', pitch: 900, slideTo: 2600, attack: 0.04, length: 0.16, level: 0.08 },
      ...arpeggio([-2, 5], 0.06, 0.12),
    ],
  },
  close: {
    voices: [
      { wave: 'noise', pitch: 2200, slideTo: 700, attack: 0.02, length: 0.13, level: 0.08 },
      { wave: 'triangle', pitch: note(-2), slideTo: note(-9), length: 0.14, level: 0.12 },
    ],
  },
  refuse: {
    voices: [
      { wave: 'triangle', pitch: note(-14), length: 0.1, level: 0.3 },
      { wave: 'triangle', pitch: note(-18), delay: 0.1, length: 0.16, level: 0.3 },
    ],
    vibration: [20, 50, 20],
  },
  coin: {
    voices: [
      { wave: 'sine', pitch: note(19), length: 0.08, level: 0.14 },
      { wave: 'sine', pitch: note(24), delay: 0.06, length: 0.28, level: 0.14 },
    ],
  },
  reward: { voices: arpeggio([3, 7, 10, 15, 19]), vibration: [15, 40, 30] },
} as const satisfies Record<string, Sound>;
