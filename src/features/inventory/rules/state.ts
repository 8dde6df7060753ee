import * as v from 'valibot';
import type { ItemId } from '@/core/items';
import { randomStateSchema, seedStream } from '@/core/random';
import { tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';

const inventorySchema = v.object({ counts: tally, chestRandom: randomStateSchema });

export type InventoryState = v.InferOutput<typeof inventorySchema>;

export const inventorySection: Section<InventoryState> = {
  name: 'inventory',
  schema: inventorySchema,
  migrations: [],
  fresh: ({ seed }) => ({ counts: {}, chestRandom: seedStream(seed, 'chests') }),
};

export const countOf = ({ counts }: InventoryState, item: ItemId): number => counts[item] ?? 0;
