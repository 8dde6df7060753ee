export const LOOK_IDS = [
  'foothill',
  'copperHill',
  'malachiteHall',
  'frostCave',
  'serpentLair',
  'skyPeak',
] as const;

export type LookId = (typeof LOOK_IDS)[number];

export const DIRECTIONS = ['down', 'up'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** An arena as it is written and saved. `docs/mine.md` describes the text. */
export interface ArenaMap {
  readonly look: string;
  readonly direction: Direction;
  readonly text: string;
}
