import { keysOf } from '@/core/collections';
import type { Flag } from './cards/define';
import { block, draw, type Entry, stagger, strength, vulnerable } from './entries';

/** What an enchanter adds to one copy of a card. */
export interface Enchantment {
  readonly price: number;
  readonly fits: 'any' | 'attack' | 'unhurried' | 'repeatable';
  /** Seconds added to the cast, and to the delay. */
  readonly cast?: number;
  readonly delay?: number;
  /** Added to every hit's printed number, in percent. What a measure adds stays as it is. */
  readonly damagePercent?: number;
  readonly echoes?: number;
  readonly entries?: readonly Entry[];
  readonly parry?: readonly Entry[];
  readonly flags?: readonly Flag[];
}

const enchantments = {
  swift: { price: 70, fits: 'unhurried', cast: -1, delay: -1 },
  ripening: { price: 50, fits: 'attack', delay: 3, damagePercent: 50 },
  echoing: { price: 60, fits: 'repeatable', echoes: 1, flags: ['exhaust'] },
  warded: { price: 50, fits: 'any', entries: [block(4)] },
  dawn: { price: 55, fits: 'any', entries: [draw(1)], flags: ['ahead'] },
  vigilant: { price: 45, fits: 'attack', parry: [block(5), stagger(1)] },
  baleful: { price: 55, fits: 'attack', entries: [vulnerable(1)] },
  mighty: { price: 45, fits: 'any', cast: 1, entries: [strength(2)] },
} satisfies Record<string, Enchantment>;

export type EnchantmentId = keyof typeof enchantments;

export const ENCHANTMENTS: Readonly<Record<EnchantmentId, Enchantment>> = enchantments;

export const ENCHANTMENT_IDS = keysOf(ENCHANTMENTS);

export const isEnchantmentId = (id: string | null): id is EnchantmentId =>
  id !== null && Object.hasOwn(ENCHANTMENTS, id);
