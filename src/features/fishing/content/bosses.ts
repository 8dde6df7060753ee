import type { SpeciesId } from './species';
import type { StyleId } from './styles';
import type { WaterId } from './waters';

export const BOSS_IDS = [
  'tsarSturgeon',
  'giantCrayfish',
  'swampSpirit',
  'oldSwordfish',
  'blueWhale',
] as const;

export type BossId = (typeof BOSS_IDS)[number];

interface Boss {
  readonly water: WaterId;
  /** The species that it is the lord of. */
  readonly kin: SpeciesId;
  readonly pricePerKg: number;
  /** What its force is multiplied by, as a rarity does for other fish. */
  readonly vigour: number;
  readonly phases: readonly [StyleId, StyleId, StyleId];
}

export const BOSSES: Readonly<Record<BossId, Boss>> = {
  tsarSturgeon: {
    water: 'river',
    kin: 'sturgeon',
    pricePerKg: 11,
    vigour: 0.72,
    phases: ['steady', 'diver', 'leaper'],
  },
  giantCrayfish: {
    water: 'lakes',
    kin: 'crayfish',
    pricePerKg: 27,
    vigour: 0.95,
    phases: ['steady', 'trickster', 'darter'],
  },
  swampSpirit: {
    water: 'swamp',
    kin: 'spiritfin',
    pricePerKg: 34,
    vigour: 1.15,
    phases: ['trickster', 'darter', 'diver'],
  },
  oldSwordfish: {
    water: 'sea',
    kin: 'swordfish',
    pricePerKg: 45,
    vigour: 1.35,
    phases: ['darter', 'diver', 'leaper'],
  },
  blueWhale: {
    water: 'ocean',
    kin: 'whale',
    pricePerKg: 52,
    vigour: 1.6,
    phases: ['steady', 'leaper', 'diver'],
  },
};

export const BOSS_OF: Readonly<Record<WaterId, BossId>> = {
  river: 'tsarSturgeon',
  lakes: 'giantCrayfish',
  swamp: 'swampSpirit',
  sea: 'oldSwordfish',
  ocean: 'blueWhale',
};

export const BOSS_KG = { minKg: 20, maxKg: 50 } as const;
export const BOSS_PAY = 5;
export const BOSS_CHANCE = 1 / 40;

/** Bait multiplies the boss chance for this many bites. */
export const BAIT = { bites: 5, bossChance: 6, mostBites: 50 } as const;
