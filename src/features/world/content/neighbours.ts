import { HOUR } from '@/core/time/units';

/** Towns of the bylinas and the tales. */
export const NEIGHBOUR_IDS = [
  'kitezh',
  'murom',
  'karacharovo',
  'ledenets',
  'berendeyevo',
  'lukomorye',
  'buyan',
  'rostov',
  'suzdal',
  'ladoga',
  'izborsk',
  'beloozero',
  'uglich',
  'gorokhovets',
  'kargopol',
  'torzhok',
  'putivl',
  'pereslavl',
  'tmutarakan',
  'zvenigorod',
] as const;

export type NeighbourId = (typeof NEIGHBOUR_IDS)[number];

/** The nearest four neighbours are of level 1, the next four of level 2, and so on. */
export const NEIGHBOUR_LEVELS = [1, 2, 3, 4, 5] as const;

export type NeighbourLevel = (typeof NEIGHBOUR_LEVELS)[number];

interface NeighbourKind {
  readonly garrison: number;
  readonly wallPercent: number;
  /** Of each resource, on a common deposit. */
  readonly loot: number;
  /** What one gift takes of gold, and again of the resource that the town lacks most. */
  readonly gift: number;
  readonly giftsToJoin: number;
}

export const NEIGHBOURS: Readonly<Record<NeighbourLevel, NeighbourKind>> = {
  1: { garrison: 20, wallPercent: 10, loot: 30, gift: 40, giftsToJoin: 3 },
  2: { garrison: 35, wallPercent: 20, loot: 50, gift: 70, giftsToJoin: 3 },
  3: { garrison: 55, wallPercent: 30, loot: 80, gift: 110, giftsToJoin: 4 },
  4: { garrison: 85, wallPercent: 40, loot: 125, gift: 160, giftsToJoin: 4 },
  5: { garrison: 130, wallPercent: 50, loot: 190, gift: 240, giftsToJoin: 5 },
};

/** A neighbour's id draws each type's weight from these. */
export const NEIGHBOUR_MIX = {
  infantry: { least: 20, most: 70 },
  archers: { least: 10, most: 60 },
  cavalry: { least: 5, most: 50 },
  siege: { least: 0, most: 12 },
} as const;

/** From nothing to a whole garrison and full barns. */
export const REBUILD_TIME = 24 * HOUR;

export const RAID = {
  chance: 0.4,
  warning: 12 * HOUR,
  /** Of the neighbour's whole garrison. */
  forcePercent: 70,
  /** The most that it takes of each resource. */
  plunderPercent: 15,
  /** What one surviving raider carries of each resource. */
  load: 4,
} as const;

export const CIRCLE = {
  mostAllies: 5,
  timeBetweenGifts: 4 * HOUR,
  /** How many of the player's soldiers each ally will quarter. */
  roomPerAlly: 20,
  /** Gold an hour for each soldier lent. */
  tribute: 0.3,
  /** How much of its garrison an ally sends against the castle. */
  helpPercent: 25,
} as const;
