import type { Voice } from '@/platform/audio/sound';

export type Instrument = (pitch: number, seconds: number) => Voice[];

export const gusli: Instrument = (pitch) => [
  { wave: 'triangle', pitch, length: 1.8, level: 0.16 },
  { wave: 'sine', pitch: 2 * pitch, length: 0.6, level: 0.05 },
];

const TREMOLO_GAP = 0.1;

/** A long note is a tremolo, as on the real thing. */
export const balalaika: Instrument = (pitch, seconds) =>
  Array.from(
    { length: seconds < 0.9 ? 1 : Math.floor(seconds / TREMOLO_GAP / 1.5) },
    (_, pluck) => ({
      wave: 'triangle',
      pitch,
      delay: pluck * TREMOLO_GAP,
      length: 0.6,
      level: 0.2 / (1 + pluck / 2),
    }),
  );

export const svirel: Instrument = (pitch, seconds) => [
  { wave: 'sine', pitch, attack: 0.08, length: 2 * seconds + 0.5, level: 0.2 },
  { wave: 'noise', pitch: 3 * pitch, attack: 0.04, length: 0.25, level: 0.015 },
];

export const horn: Instrument = (pitch, seconds) => [
  { wave: 'triangle', pitch, attack: 0.06, length: 2 * seconds + 0.4, level: 0.18 },
  { wave: 'sawtooth', pitch, attack: 0.09, length: 1.5 * seconds + 0.2, level: 0.015 },
];

/** Its upper voice is out of tune with the lower on purpose: that is what rings like metal. */
export const chime: Instrument = (pitch) => [
  { wave: 'sine', pitch, length: 2.4, level: 0.16 },
  { wave: 'sine', pitch: 2.76 * pitch, length: 0.7, level: 0.03 },
];

export const gudok: Instrument = (pitch, seconds) => [
  { wave: 'triangle', pitch, attack: 0.4 * seconds, length: 3 * seconds, level: 0.12 },
];
