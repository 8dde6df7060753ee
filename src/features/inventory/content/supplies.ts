import type { ItemId } from '@/core/items';
import type { ResourceId } from '@/core/resources';

/** Items that go straight into the town's storehouse. */
export const SUPPLY_IDS = ['gold', 'pizza'] as const satisfies readonly ItemId[];

export type SupplyId = (typeof SUPPLY_IDS)[number];

interface Supply {
  readonly resource: ResourceId;
  readonly each: number;
}

export const supplies: Readonly<Record<SupplyId, Supply>> = {
  gold: { resource: 'gold', each: 1 },
  pizza: { resource: 'food', each: 40 },
};
