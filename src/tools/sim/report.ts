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
