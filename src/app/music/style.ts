import type { Instrument } from './instruments';

/** Each mode's semitones above its tonic. */
export const MODES = {
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  aeolian: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  pentatonic: [0, 2, 4, 7, 9],
} as const;

/** What the tunes of one place have in common. The tunes themselves are made up as they play. */
export interface Style {
  readonly mode: keyof typeof MODES;
  /** Semitones above the A of 440 Hz. */
  readonly tonic: number;
  readonly beatsAMinute: number;
  readonly beatsABar: number;
  /** The lengths of a bar's notes, in beats. */
  readonly rhythms: readonly (readonly number[])[];
  /** The degree of the mode that each bar of a line rests on. */
  readonly roots: readonly number[];
  readonly singer: Instrument;
  readonly accompanist: Instrument;
  /** What the accompanist plays in each bar: degrees above the root, evenly spaced. */
  readonly figure: readonly (number | 'rest')[];
}

export function semitonesOf({ mode, tonic }: Style, degree: number): number {
  const steps = MODES[mode];
  const octave = Math.floor(degree / steps.length);
  return tonic + 12 * octave + (steps[degree - octave * steps.length] ?? 0);
}
