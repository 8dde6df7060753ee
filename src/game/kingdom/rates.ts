import { clamp } from '@/core/geometry';
import { MINUTE } from '@/core/time/units';
import type { FightKind } from '@/features/cards/content/balance';
import type { LandId } from '@/features/cards/content/ids';
import type { Mark } from '@/features/world/rules/state';

// The numbers of the table in `flows.ts`.

const FOOD = { perKg: 4, least: 2, most: 20 };
const METAL = { rowsForOneAnHour: 10, most: 40 };
const SMITHY_LEVELS_PER_UPGRADE = 2;
const BATTLE_COINS_PER_LEVEL = 15;
const CASTLE_COINS = 500;

export const CATCH_COINS = { fish: 4, boss: 50 } as const;

export const FIGHT_COINS: Readonly<Record<FightKind, number>> = { fight: 10, elite: 25, boss: 100 };

/** By the land whose boss the hero has beaten. */
export const COMMANDER_PERCENT: Readonly<Record<LandId, number>> = {
  thicket: 10,
  mire: 15,
  barrens: 20,
};

export const BAIT_CHANCE = 1 / 3;

export const TIME_PER_ENERGY = 30 * MINUTE;

export const foodFor = (kg: number): number =>
  clamp(Math.round(kg * FOOD.perKg), FOOD.least, FOOD.most);

/** A town can be attacked again at once, so it pays only for the men that it still had. */
export const battleCoins = ({ kind, level }: Mark, mannedShare: number): number =>
  kind === 'castle' ? CASTLE_COINS : Math.round(level * BATTLE_COINS_PER_LEVEL * mannedShare);

export const metalAnHour = (depth: number): number =>
  Math.min(METAL.most, Math.floor(depth / METAL.rowsForOneAnHour));

export const upgradesFor = (smithyLevel: number): number =>
  Math.floor(smithyLevel / SMITHY_LEVELS_PER_UPGRADE);

export const percentOf = (amount: number, percent: number): number =>
  Math.ceil((amount * percent) / 100);
