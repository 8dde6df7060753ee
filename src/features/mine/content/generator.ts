import type { ObjectKind, SmallOreId } from './objects';

/** What the generator builds an arena from. */
export const GENERATOR = {
  upwardChance: 1 / 3,
  /** The straight route, the winding one, and the rock around them. */
  hardOres: ['gold'] satisfies SmallOreId[],
  softOres: ['malachite', 'silver', 'silver'] satisfies SmallOreId[],
  otherOres: ['malachite', 'silver', 'gold', 'gold'] satisfies SmallOreId[],
  /** How far each route may swing sideways between turns, and the rows between turns. */
  hardSwing: 1,
  softSwing: 4,
  rowsBetweenTurns: 3,
  rowsPerCave: 10,
  /** How many times each is thrown at the map per ten rows. It stays only where there is room. */
  scatter: [
    { kinds: ['greatChest'], throws: 2 },
    { kinds: ['oldMine', 'crag', 'monolith'], throws: 4 },
    { kinds: ['chest', 'stoneFlower'], throws: 4 },
    { kinds: ['boulder', 'slab', 'runeStone'], throws: 8 },
    { kinds: ['cart', 'lantern', 'pebble', 'cobble', 'shard'], throws: 16 },
  ] satisfies { kinds: ObjectKind[]; throws: number }[],
  /** The level of the last row's ore, for each arena dug. It about keeps pace with the crew. */
  levelsPerArena: 1.5,
  /** The first row's ore is this many levels below that. */
  levelLag: 3,
  highestLevel: 99,
} as const;
