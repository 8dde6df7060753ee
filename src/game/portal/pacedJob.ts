export interface PacedJob {
  /** Has the work done soon. Many requests in a short time are met by one run. */
  readonly ask: () => void;
  /** Lets work that has been asked for start without the usual rest. */
  readonly hurry: () => void;
  /** Settles when the run under way, if there is one, has ended either way. */
  readonly idle: () => Promise<void>;
}

interface Pace {
  /** The least time from the end of one run to the start of the next. */
  readonly rest: number;
  /** How long after a failure it is tried again. */
  readonly afterFault: number;
}

/** Work for a portal's server: one run at a time, never too often, and repeated until it succeeds. */
export function createPacedJob(work: () => Promise<void>, { rest, afterFault }: Pace): PacedJob {
  let isBusy = false;
  let isWanted = false;
  let isUrgent = false;
  let resting: ReturnType<typeof setTimeout> | undefined;
  let running = Promise.resolve();

  async function run(): Promise<void> {
    // Whoever asked may be in the middle of a change.
    await Promise.resolve();
    [isWanted, isUrgent] = [false, false];
    const hasWorked = await work().then(
      () => true,
      () => false,
    );
    isWanted ||= !hasWorked;
    if (isUrgent) wake();
    else resting = setTimeout(wake, hasWorked ? rest : afterFault);
  }

  function wake(): void {
    clearTimeout(resting);
    [isBusy, resting] = [false, undefined];
    if (isWanted) ask();
  }

  function ask(): void {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    running = run();
  }

  function hurry(): void {
    isUrgent = isWanted;
    if (isUrgent && resting !== undefined) wake();
  }

  return { ask, hurry, idle: () => running };
}
