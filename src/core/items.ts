/** What the inventory holds. Features share these ids so that none has to import another. */
export const ITEM_IDS = [
  'gold',
  'gems',
  'energy',
  'blueprint',
  'goldenBlueprint',
  'egg',
  'petBones',
  'shovel',
  'drill',
  'tnt',
  'key',
  'chest',
  'greatChest',
  'pizza',
  'epicCopy',
  'legendaryCopy',
  'safeGems',
  'safeGold',
] as const;

export type ItemId = (typeof ITEM_IDS)[number];

/** Some items and how many of each: a price, a reward, a letter's attachment. */
export type Bundle = Readonly<Partial<Record<ItemId, number>>>;

export interface NotEnoughItems {
  readonly code: 'notEnoughItems';
  readonly item: ItemId;
  readonly missing: number;
}
