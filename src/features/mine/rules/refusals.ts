import type { Cell } from './map/layout';

/** What keeps a worker off one cell beside an ore. */
export interface Blocker {
  readonly cell: Cell;
  readonly reason: 'edge' | 'ore' | 'obstacle' | 'drop' | 'busyWorker' | 'outOfReach';
}

type PlainCode =
  | 'noSeason'
  | 'noOre'
  | 'alreadyDigging'
  | 'veinGrowing'
  | 'workersBusy'
  | 'noJob'
  | 'noDrop'
  | 'outOfReach'
  | 'nothingToBlast'
  | 'noRoute'
  | 'alreadyPlanned'
  | 'noPlan'
  | 'noWorker'
  | 'crewFull'
  | 'arenaUnfinished'
  | 'packClaimed'
  | 'badNumber';

export type MineRefusal =
  | { readonly code: PlainCode }
  | { readonly code: 'notEnoughCoins'; readonly missing: number }
  | { readonly code: 'adPackLater'; readonly wait: number }
  | { readonly code: 'levelTooLow'; readonly level: number }
  | { readonly code: 'tooManyPlans'; readonly most: number }
  | { readonly code: 'blocked'; readonly blockers: readonly Blocker[] };
