/** One oscillator, or a band of noise, that swells and dies away. Times are in seconds. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz. For noise, the middle of its band. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly level: number;
}

/** A voice that lasts, and changes, for as long as it is held: a taut line, rain. */
export interface Drone {
  readonly tune: (tone: Pick<Voice, 'pitch' | 'level'>) => void;
  readonly stop: () => void;
}

export interface Sound {
  readonly voices: readonly Voice[];
  /** Milliseconds on, off, on, for devices that can vibrate. */
  readonly vibration?: readonly number[];
}

export interface Bar {
  readonly voices: readonly Voice[];
  /** Seconds until the next bar. Its voices may ring on past that. */
  readonly length: number;
}

/** The pitch so many semitones above the A of 440 Hz. */
export const note = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Notes plucked one after another, as on a gusli. */
export const arpeggio = (semitones: readonly number[], gap = 0.07, level = 0.22): Voice[] =>
  semitones.map((step, index) => ({
    wave: 'triangle',
    pitch: note(step),
    delay: index * gap,
    length: 0.35,
    level,
  }));
