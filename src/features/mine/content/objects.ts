export const SMALL_ORE_IDS = ['clay', 'coal', 'copper', 'malachite', 'silver', 'gold'] as const;

export const CHEST_IDS = ['chest', 'greatChest'] as const;

/** Everything that a worker can dig. Chests are dug like ore, so the rules call them ore too. */
export const ORE_IDS = [...SMALL_ORE_IDS, 'stoneFlower', 'coinVein', ...CHEST_IDS] as const;

const OBSTACLE_IDS = [
  'cart',
  'lantern',
  'pebble',
  'cobble',
  'shard',
  'boulder',
  'slab',
  'runeStone',
  'oldMine',
  'crag',
  'monolith',
] as const;

export type SmallOreId = (typeof SMALL_ORE_IDS)[number];
export type OreId = (typeof ORE_IDS)[number];
export type ObstacleId = (typeof OBSTACLE_IDS)[number];
export type ObjectKind = OreId | ObstacleId;

interface Shape {
  /** The side of its square, in cells. */
  readonly size: 1 | 2 | 3;
  /** How a text map writes it. Saves hold maps, so a symbol and its size never change. */
  readonly symbol: string;
}

export const SHAPES: Readonly<Record<ObjectKind, Shape>> = {
  clay: { size: 1, symbol: 'y' },
  coal: { size: 1, symbol: 'k' },
  copper: { size: 1, symbol: 'c' },
  malachite: { size: 1, symbol: 'm' },
  silver: { size: 1, symbol: 's' },
  gold: { size: 1, symbol: 'g' },
  stoneFlower: { size: 2, symbol: 'F' },
  coinVein: { size: 1, symbol: '$' },
  chest: { size: 2, symbol: 'C' },
  greatChest: { size: 3, symbol: 'G' },
  cart: { size: 1, symbol: '#t' },
  lantern: { size: 1, symbol: '#l' },
  pebble: { size: 1, symbol: '#p' },
  cobble: { size: 1, symbol: '#c' },
  shard: { size: 1, symbol: '#s' },
  boulder: { size: 2, symbol: '#B' },
  slab: { size: 2, symbol: '#S' },
  runeStone: { size: 2, symbol: '#R' },
  oldMine: { size: 3, symbol: '#O' },
  crag: { size: 3, symbol: '#C' },
  monolith: { size: 3, symbol: '#M' },
};
