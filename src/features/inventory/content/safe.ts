import type { ItemId } from '@/core/items';

export const DEPOSIT_IDS = ['safeGems', 'safeGold'] as const satisfies readonly ItemId[];

export type DepositId = (typeof DEPOSIT_IDS)[number];

export const depositPaysIn: Readonly<Record<DepositId, ItemId>> = {
  safeGems: 'gems',
  safeGold: 'gold',
};

export const INTEREST_PERCENT = 25;
