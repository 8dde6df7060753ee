/** Something that happens by itself as time passes. */
export interface Timer {
  /** The game time of its next event, or `Infinity` when it waits for nothing. */
  readonly nextDue: () => number;
  /** Resolves what is due at the current moment. */
  readonly advance: () => void;
}

const MOST_STEPS_IN_ONE_MOMENT = 10_000;

export const earliestDue = (timers: readonly Timer[]): number =>
  Math.min(...timers.map((timer) => timer.nextDue()));

/**
 * Visits each due moment up to `until`, in order; ties go to the earlier timer in the list.
 * State changes only at those moments, so it can't depend on how often this is called.
 */
export function stepThrough(
  timers: readonly Timer[],
  until: number,
  enterMoment: (moment: number) => void,
): void {
  let moment = -Infinity;
  let stepsInMoment = 0;
  for (;;) {
    const dues = timers.map((timer) => timer.nextDue());
    const due = Math.min(...dues);
    if (!(due <= until)) return;
    stepsInMoment = due > moment ? 1 : stepsInMoment + 1;
    if (stepsInMoment > MOST_STEPS_IN_ONE_MOMENT) throw new Error(`A timer is stuck at ${due}`);
    moment = Math.max(moment, due);
    enterMoment(moment);
    timers[dues.indexOf(due)]?.advance();
  }
}
