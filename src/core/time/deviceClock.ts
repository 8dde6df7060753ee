/** The device's own idea of the time. It may jump either way. */
export interface DeviceClock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** How far the local time is ahead of UTC at that moment, in milliseconds. */
  readonly zoneOffset: (at: number) => number;
}

export interface ManualClock extends DeviceClock {
  /** A negative duration sets the clock back. */
  readonly advance: (duration: number) => void;
  readonly setZoneOffset: (offset: number) => void;
}

// 5 January 2026, 09:00 UTC.
const A_MONDAY_MORNING = 1_767_603_600_000;

/** A clock that moves only when told to, for tests, stories and bots. */
export function createManualClock(start = A_MONDAY_MORNING): ManualClock {
  let now = start;
  let zoneOffset = 0;
  return {
    now: () => now,
    zoneOffset: () => zoneOffset,
    advance: (duration) => void (now += duration),
    setZoneOffset: (offset) => void (zoneOffset = offset),
  };
}
