import type { Unsubscribe } from '@/core/events';
import type { Bar, Drone, Sound, Voice } from './sound';

export interface Speaker {
  readonly play: (sound: Sound) => void;
  /** Silent until it is tuned. */
  readonly hold: (wave: Voice['wave']) => Drone;
  /** Plays bar after bar until it is stopped, and then fades out. */
  readonly perform: (nextBar: () => Bar) => Unsubscribe;
  /** Stops all sound and music, as a portal asks during an ad. */
  readonly setSilenced: (isSilenced: boolean) => void;
}

export interface Loudness {
  readonly soundVolume: number;
  readonly musicVolume: number;
  readonly vibration: boolean;
}
