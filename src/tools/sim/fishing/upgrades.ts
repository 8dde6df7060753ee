import { range, sum } from '@/core/collections';
import {
  LURE_IDS,
  LURE_PARTS,
  type LurePart,
  ROD_IDS,
  ROD_PARTS,
  type RodId,
  TOP_LEVEL,
} from '@/features/fishing/content/gear';
import type { WaterId } from '@/features/fishing/content/waters';
import { priceOf } from '@/features/fishing/rules/fish';
import type { FishingState } from '@/features/fishing/rules/state';
import { mean } from '../statistics';
import { attentive } from './hands';
import { drawMany, fightMany, waitMany } from './trials';

export interface Gain {
  readonly name: string;
  /** By how much the level beats the one before it, on the same seeds. */
  readonly share: number;
}

/** Where a player would take each rod. */
const HOME_WATERS: Readonly<Record<RodId, WaterId>> = {
  hazel: 'river',
  birch: 'lakes',
  oak: 'sea',
  sadko: 'ocean',
};
const DRAWS_PER_RUN = 50;

function gainsOf(name: string, scoreAt: (level: number) => number): Gain[] {
  const scores = range(TOP_LEVEL + 1).map(scoreAt);
  return scores.slice(1).map((score, before) => ({
    name: `${name} ${before + 1}`,
    share: score / (scores[before] ?? score) - 1,
  }));
}

/** Bosses landed for each second of fighting: long fights show a small gain most clearly. */
export const rodGains = (state: FishingState, runs: number): Gain[] =>
  ROD_IDS.flatMap((rod) =>
    ROD_PARTS.flatMap((part) =>
      gainsOf(`${rod} ${part}`, (level) => {
        const forced = { ...state.forced, boss: true };
        const geared = {
          ...state,
          forced,
          water: HOME_WATERS[rod],
          rod,
          rods: { [rod]: { [part]: level } },
        };
        const fights = fightMany(geared, { hands: attentive, runs });
        return (
          fights.filter(({ landed }) => landed).length /
          sum(fights.map((fight) => fight.fightSeconds))
        );
      }),
    ),
  );

const lureScore = (state: FishingState, part: LurePart, runs: number): number =>
  part === 'bite'
    ? 1 / mean(waitMany(state, runs))
    : mean(drawMany(state, runs * DRAWS_PER_RUN).map(priceOf));

/** Fish that come each second, or coins for a fish. */
export const lureGains = (state: FishingState, runs: number): Gain[] =>
  LURE_IDS.flatMap((lure) =>
    LURE_PARTS.flatMap((part) =>
      gainsOf(`${lure} ${part}`, (level) =>
        lureScore({ ...state, lure, lures: { [lure]: { [part]: level } } }, part, runs),
      ),
    ),
  );
