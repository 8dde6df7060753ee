import { isOneOf, sum } from '@/core/collections';
import type { OreId } from '../../content/objects';
import { ORES } from '../../content/ores';
import { type Reward, REWARD_IDS } from '../../content/rewards';
import type { Drop } from '../events';
import { rewardAtLevel } from '../formulas';
import { touchesReach } from '../map/grid';
import { type Cell, cellId, isInside, isSameCell } from '../map/layout';
import type { Arena, Season } from '../state';
import { gridOf } from './ground';

/** A drop from another release stays in the save, but is not on the board. */
export const dropsOf = (arena: Arena): Drop[] =>
  arena.drops.filter((drop): drop is Drop => isOneOf(REWARD_IDS, drop.reward));

export const dropAt = (arena: Arena, cell: Cell): Drop | undefined =>
  arena.drops.find(
    (drop): drop is Drop => isSameCell(drop.cell, cell) && isOneOf(REWARD_IDS, drop.reward),
  );

export const canCollect = (arena: Arena, drop: Drop): boolean =>
  touchesReach(gridOf(arena), drop.cell);

/** Drops where play could not have left them: off the grid, or under something. */
export function strayDrops({ arena, workers }: Season): Drop[] {
  const grid = gridOf(arena);
  const taken = new Set(workers.map(({ cell }) => cellId(cell)));
  return dropsOf(arena).filter(({ cell }) => {
    const isOnGrid = isInside(grid.layout, cell) && [cell.x, cell.y].every(Number.isInteger);
    const cover = grid.objectAt(cell);
    const isCovered = taken.has(cellId(cell)) || (cover && cover.kind !== 'coinVein');
    taken.add(cellId(cell));
    return !isOnGrid || isCovered;
  });
}

export interface PossibleDrop extends Reward {
  /** From 0 to 1, for each of the ore's rolls. */
  readonly chance: number;
}

export function possibleDrops(ore: {
  readonly kind: OreId;
  readonly level: number;
}): PossibleDrop[] {
  const { drops } = ORES[ore.kind];
  const total = sum(drops.map(({ weight }) => weight));
  return drops.map((drop) => ({ ...rewardAtLevel(drop, ore.level), chance: drop.weight / total }));
}
