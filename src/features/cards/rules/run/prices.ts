import { MERCHANT } from '../../content/balance';
import { ENCHANTMENTS, isEnchantmentId } from '../../content/enchantments';
import { type CardCopy, rulesOf } from '../copies';
import { perkOf } from './perks';
import type { Run } from './state';

const discounted = (run: Run, price: number): number =>
  Math.ceil((price * (100 - perkOf(run, 'discountPercent'))) / 100);

export const cardPrice = (run: Run, card: CardCopy): number =>
  discounted(run, MERCHANT.cardPrices[rulesOf(card).rarity]);

export const relicPrice = (run: Run): number => discounted(run, MERCHANT.relicPrice);

export const removalPrice = (run: Run): number =>
  discounted(run, MERCHANT.removalPrice + run.removals * MERCHANT.removalPriceRise);

export const enchantmentPrice = (run: Run, id: string): number =>
  isEnchantmentId(id) ? discounted(run, ENCHANTMENTS[id].price) : 0;
