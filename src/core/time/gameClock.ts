import * as v from 'valibot';
import { count } from '../save/fields';
import { type Day, dayOf } from './calendar';
import type { DeviceClock } from './deviceClock';

export const clockStateSchema = v.object({
  /** The latest game time seen. */
  latest: count,
  /** All the time by which the device's clock has gone back. */
  rewound: count,
  /** All the time skipped in the developer panel. */
  skipped: count,
});

export type ClockState = v.InferOutput<typeof clockStateSchema>;

export interface GameClock {
  /** Game time. It never runs backwards, and goes on running after the device's clock has. */
  readonly now: () => number;
  /** The date on the device, plus developer skips. */
  readonly today: () => Day;
  readonly skip: (duration: number) => void;
  readonly state: () => ClockState;
}

export function createGameClock(device: DeviceClock, saved: ClockState): GameClock {
  let state = saved;
  return {
    now: () => {
      const reading = Math.floor(device.now()) + state.rewound + state.skipped;
      if (reading > state.latest) state = { ...state, latest: reading };
      if (reading < state.latest) {
        state = { ...state, rewound: state.rewound + state.latest - reading };
      }
      return state.latest;
    },
    today: () => {
      const moment = device.now() + state.skipped;
      return dayOf(moment + device.zoneOffset(moment));
    },
    skip: (duration) => void (state = { ...state, skipped: state.skipped + duration }),
    state: () => state,
  };
}
