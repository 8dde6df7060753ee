import type { ItemId } from '@/core/items';
import type { Sheet } from '../kit';
import { epicCopy, legendaryCopy } from './copies';
import { blueprint } from './blueprint';
import { chest } from './chest';
import { drill } from './drill';
import { egg } from './egg';
import { energy } from './energy';
import { gems } from './gems';
import { gold } from './gold';
import { goldenBlueprint } from './goldenBlueprint';
import { greatChest } from './greatChest';
import { key } from './key';
import { petBones } from './petBones';
import { pizza } from './pizza';
import { safeGems } from './safeGems';
import { safeGold } from './safeGold';
import { shovel } from './shovel';
import { tnt } from './tnt';

export { mineCoin, mineCoinPile } from './mineCoin';

export const itemDrawings: Sheet<ItemId> = {
  gold,
  gems,
  energy,
  blueprint,
  goldenBlueprint,
  egg,
  petBones,
  shovel,
  drill,
  tnt,
  key,
  chest,
  greatChest,
  pizza,
  safeGems,
  safeGold,
  epicCopy,
  legendaryCopy,
};
