import type { Drone, Sound, Voice } from './sound';

export interface Speaker {
  readonly play: (sound: Sound) => void;
  /** Silent until it is tuned. */
  readonly hold: (wave: Voice['wave']) => Drone;
}

export interface Loudness {
  readonly soundVolume: number;
  readonly vibration: boolean;
}
