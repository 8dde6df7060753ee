import { range } from '@/core/collections';
import { clamp01, lerp, type Point } from '@/core/geometry';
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
const SOLDIERS_TO_A_FIGURE = 6;
const MARCHING_ORDER: readonly TroopId[] = ['cavalry', 'infantry', 'archers', 'siege'];
/** Raiders are hours on the road, and must be in plain sight for all of them. */
const RAID_ROAD = { from: 0.25, to: 0.8 };

/** One figure for each type that is there, and more, in proportion, for a larger host. */
export function figuresOf(troops: Troops): TroopId[] {
  const present = MARCHING_ORDER.filter((troop) => troops[troop] > 0);
  const wanted = Math.min(MOST_FIGURES, Math.ceil(headcount(troops) / SOLDIERS_TO_A_FIGURE));
  const more = splitLike(troops, Math.max(0, wanted - present.length));
  return present.flatMap((troop) => range(1 + more[troop]).map(() => troop));
}

export function marchColumn(march: March, home: Point, now: number): Column {
  const isBack = march.phase === 'back';
  const share = shareOfWay(march, now);
  return {
    side: 'ours',
    from: pointOf(isBack ? march.target : home),
    to: pointOf(isBack ? home : march.target),
    share: isBack ? 1 - share : share,
    figures: figuresOf(march.survivors),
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
