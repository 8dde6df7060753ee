import type { ItemId } from '@/core/items';

/** The route of the screen where an item is used. An item with none gets no button. */
export type ItemLinks = Readonly<Partial<Record<ItemId, string>>>;
