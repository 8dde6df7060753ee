export interface RunOptions {
  /** Absent unless given: each report has its own usual number. */
  readonly runs?: number;
  readonly seed: string;
  /** For a report that takes a file. */
  readonly file?: Uint8Array;
  readonly progress: (step: string, done: number, total: number) => void;
}

/** A measured value, and the range that it has to be in, if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly least?: number;
  readonly most?: number;
}

export interface Findings {
  readonly figures: readonly Figure[];
  /** Lines to print below the table: a map, a ranking. */
  readonly lines?: readonly string[];
  /** What `--json` prints. */
  readonly json: object;
  readonly isRefused?: boolean;
}

export type Report = (options: RunOptions) => Findings;

export const isMet = ({ value, least = -Infinity, most = Infinity }: Figure): boolean =>
  value >= least && value <= most;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * The time that some work takes on its own thread. The clock also counts other programs, and the
 * processor time also counts the engine's compiler threads, so the lesser is the nearer.
 */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(before);
  return Math.min(elapsed, (user + system) / 1000);
}
