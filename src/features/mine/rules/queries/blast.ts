import { isOneOf } from '@/core/collections';
import { JOBS } from '../../content/balance';
import { SMALL_ORE_IDS } from '../../content/objects';
import { type Cell, cellsOf, type Footprint, isOre, type Ore } from '../map/layout';
import type { Arena } from '../state';
import { gridOf } from './ground';

export const blastArea = ({ x, y }: Cell): Footprint => ({
  x: x - JOBS.blastRadius,
  y: y - JOBS.blastRadius,
  size: 2 * JOBS.blastRadius + 1,
});

/** The small ore, of any level, that TNT on this cell would clear. */
export const oresInBlast = (arena: Arena, centre: Cell): Ore[] =>
  cellsOf(blastArea(centre))
    .flatMap((cell) => gridOf(arena).objectAt(cell) ?? [])
    .filter(isOre)
    .filter(({ kind }) => isOneOf(SMALL_ORE_IDS, kind));
