import type { Sound } from './sound';

export interface Speaker {
  readonly play: (sound: Sound) => void;
}

export interface Loudness {
  readonly soundVolume: number;
  readonly vibration: boolean;
}
