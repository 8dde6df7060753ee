import { firstThat } from '@/core/search';
import { RATIONS, TIME_PER_NEWCOMER } from '../content/balance';
import { capacityOf, freeHousing, rateOf } from './rates';
import type { TownState } from './state';
import { GRAINS, toRate } from './units';

/**
 * Food and people together, as functions of the time since the town was last settled. Each
 * newcomer lowers the rate, so food rises to a peak, or to its ceiling, and then only falls.
 */
export interface Larder {
  readonly foodAfter: (elapsed: number) => number;
  readonly newcomersAfter: (elapsed: number) => number;
  readonly timeToHunger: () => number;
  readonly timeToFull: () => number;
}

const APPETITE = toRate(RATIONS.civilian);

export function larderOf(town: TownState): Larder {
  const { newcomerWait: waited } = town;
  const { food } = town.stock;
  const capacity = capacityOf(town) * GRAINS;
  const ceiling = Math.max(capacity, food);
  const rate = rateOf(town, 'food');
  const room = freeHousing(town);

  const arrivalOf = (newcomer: number): number => newcomer * TIME_PER_NEWCOMER - waited;

  const newcomersAfter = (elapsed: number): number =>
    Math.min(room, Math.floor((elapsed + waited) / TIME_PER_NEWCOMER));

  function changeAfter(elapsed: number): number {
    const newcomers = newcomersAfter(elapsed);
    const arrivals = (TIME_PER_NEWCOMER * newcomers * (newcomers + 1)) / 2 - newcomers * waited;
    return rate * elapsed - APPETITE * (newcomers * elapsed - arrivals);
  }

  const oneTooMany = Math.floor(rate / APPETITE) + 1;
  const peakAt = oneTooMany > room ? Infinity : Math.max(0, arrivalOf(oneTooMany));

  function foodAfter(elapsed: number): number {
    const rising = Math.min(elapsed, peakAt);
    const fallen = changeAfter(rising) - changeAfter(elapsed);
    return Math.max(0, Math.min(ceiling, food + changeAfter(rising)) - fallen);
  }

  // Food that moves at all moves by a grain a millisecond or more, which bounds both searches.
  function timeToHunger(): number {
    if (peakAt === Infinity) return Infinity;
    return firstThat(peakAt, peakAt + foodAfter(peakAt), (elapsed) => foodAfter(elapsed) === 0);
  }

  function timeToFull(): number {
    const latest = Math.min(peakAt, capacity);
    const isFull = (elapsed: number): boolean => foodAfter(elapsed) >= capacity;
    return isFull(latest) ? firstThat(0, latest, isFull) : Infinity;
  }

  return { foodAfter, newcomersAfter, timeToHunger, timeToFull };
}
