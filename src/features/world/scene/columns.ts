import { range } from '@/core/collections';
import { clamp, clamp01, lerp, type Point } from '@/core/geometry';
import { listResources } from '@/core/resources';
import { headcount, splitLike, type TroopId, type Troops } from '@/core/troops';
import type { Side } from '../art/marchers';
import { pointOf } from './layout';
import { shareOfWay } from '../rules/marches/road';
import type { March, Raid } from '../rules/state';

/** Soldiers on the road between two places, in world units. */
export interface Column {
  readonly side: Side;
  readonly from: Point;
  readonly to: Point;
  /** How much of the road is behind them. */
  readonly share: number;
  /** The leader first. */
  readonly figures: readonly TroopId[];
  readonly isWorking: boolean;
  readonly hasLoot: boolean;
}

const MOST_FIGURES = 5;
/** All the marches share this many figures, so that a busy map stays readable. */
const FIGURES_ON_THE_MAP = 20;
const SOLDIERS_TO_A_FIGURE = 6;
const MARCHING_ORDER: readonly TroopId[] = ['cavalry', 'infantry', 'archers', 'siege'];
/** Raiders are hours on the road, and must be in plain sight for all of them. */
const RAID_ROAD = { from: 0.25, to: 0.8 };

/** How many figures a column may have while that many marches are under way. */
export const figuresAmong = (marches: number): number =>
  clamp(Math.floor(FIGURES_ON_THE_MAP / marches), 1, MOST_FIGURES);

/** One figure for each type, the most numerous first, and more, in proportion, for a larger host. */
export function figuresOf(troops: Troops, most = MOST_FIGURES): TroopId[] {
  const largest = MARCHING_ORDER.toSorted((a, b) => troops[b] - troops[a]).slice(0, most);
  const present = MARCHING_ORDER.filter((troop) => troops[troop] > 0 && largest.includes(troop));
  const wanted = Math.min(most, Math.ceil(headcount(troops) / SOLDIERS_TO_A_FIGURE));
  const more = splitLike(troops, Math.max(0, wanted - present.length));
  return present.flatMap((troop) => range(1 + more[troop]).map(() => troop));
}

export function marchColumn(march: March, home: Point, now: number, most?: number): Column {
  const isBack = march.phase === 'back';
  const share = shareOfWay(march, now);
  return {
    side: 'ours',
    from: pointOf(isBack ? march.target : home),
    to: pointOf(isBack ? home : march.target),
    share: isBack ? 1 - share : share,
    figures: figuresOf(march.survivors, most),
    isWorking: march.phase === 'gathering',
    hasLoot: isBack && (march.gems > 0 || listResources(march.loot).length > 0),
  };
}

export function raidColumn(
  { from, troops, announcedAt, arrivesAt }: Raid,
  home: Point,
  now: number,
): Column {
  return {
    side: 'raiders',
    from: pointOf(from),
    to: pointOf(home),
    share: lerp(
      RAID_ROAD.from,
      RAID_ROAD.to,
      clamp01((now - announcedAt) / (arrivesAt - announcedAt)),
    ),
    figures: figuresOf(troops),
    isWorking: false,
    hasLoot: false,
  };
}
