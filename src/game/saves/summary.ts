import { keysOf, recordOf, sum } from '@/core/collections';
import { totalDepth } from '@/features/mine/rules/queries/progress';
import type { Game } from '../createGame';

/** What tells one save from another at a glance. In each, more means further on. */
const MEASURES = {
  townLevels: ({ town }) => sum(Object.values(town.store.getState().levels)),
  soldiers: ({ army }) => army.enlisted(),
  campsBeaten: ({ world }) => world.store.getState().counters.campsBeaten,
  mineDepth: ({ mine }) => {
    const { season, records } = mine.store.getState();
    return Math.max(season ? totalDepth(season) : 0, ...records.map(({ depth }) => depth));
  },
  fishKinds: ({ fishing }) => Object.keys(fishing.store.getState().diary).length,
  forestJourneys: ({ cards }) => sum(Object.values(cards.store.getState().records.runs)),
  gems: ({ inventory }) => inventory.count('gems'),
} satisfies Record<string, (game: Game) => number>;

export type Measure = keyof typeof MEASURES;

export interface SaveSummary {
  /** By the clock of the device that wrote it. */
  readonly savedAt: number;
  readonly seed: string;
  readonly figures: Readonly<Record<Measure, number>>;
}

export const summarise = (game: Game): SaveSummary => ({
  savedAt: game.deviceTime(),
  seed: game.seed,
  figures: recordOf(keysOf(MEASURES), (measure) => MEASURES[measure](game)),
});
