import { keysOf } from '@/core/collections';
import { type Boon, hp, maxHp, money, upgradeRandom } from './boons';
import {
  ALL,
  block,
  damage,
  draw,
  regen,
  stagger,
  strength,
  toughness,
  vulnerable,
  weak,
} from './entries';
import type { Trigger } from './triggers';

type RunOccasion = 'found' | 'win';

export type Perk = 'cardChoices' | 'restPercent' | 'discountPercent';

/** A relic answers to something in a fight, to something on the road, or adds to a figure. */
export type Relic =
  | { readonly trigger: Trigger }
  | { readonly after: RunOccasion; readonly boons: readonly Boon[] }
  | { readonly perk: Perk; readonly amount: number };

const relics = {
  nativeSoil: { after: 'win', boons: [hp(4)] },
  silkString: { trigger: { on: 'quickCard', nth: 4, entries: [draw(1)] } },
  doll: { trigger: { on: 'lateLanding', entries: [block(1)] } },

  horseshoe: { trigger: { on: 'start', entries: [block(9)] } },
  whetstone: { trigger: { on: 'start', entries: [strength(2)] } },
  birchBark: { trigger: { on: 'start', entries: [toughness(1)] } },
  yarnBall: { trigger: { on: 'start', entries: [draw(2)] } },
  cockerel: { trigger: { on: 'start', entries: [stagger(2, ALL)] } },
  owlFeather: { trigger: { on: 'start', entries: [vulnerable(2, ALL)] } },
  hedgehogMitt: { trigger: { on: 'heroHit', entries: [damage(3)] } },
  sleighBell: { trigger: { on: 'parry', entries: [damage(5, ALL)] } },
  hourglass: { trigger: { on: 'pulse', every: 10, entries: [damage(8, ALL)] } },
  fernFlower: { trigger: { on: 'pulse', every: 10, entries: [strength(2)] } },
  samovar: { trigger: { on: 'wait', entries: [block(4)] } },
  anvil: { trigger: { on: 'slowCard', entries: [damage(3, ALL)] } },
  paintedSpoon: { trigger: { on: 'anyCard', nth: 5, entries: [block(5)] } },
  wolfFang: { trigger: { on: 'enemyDeath', entries: [block(6), strength(2)] } },
  ravenFlask: { trigger: { on: 'heroHalf', once: true, entries: [block(12), regen(5)] } },
  millstone: { trigger: { on: 'shuffle', entries: [block(12)] } },
  sieve: { trigger: { on: 'overflow', entries: [damage(6, ALL), block(6)] } },
  bastShoes: { trigger: { on: 'stagger', entries: [weak(2)] } },
  tinderbox: { trigger: { on: 'fizzle', entries: [damage(12, ALL), draw(2)] } },
  copperPot: { trigger: { on: 'heroUnhurt', entries: [vulnerable(2)] } },

  youthApple: { after: 'found', boons: [maxHp(10)] },
  goldenEgg: { after: 'found', boons: [money(120)] },
  smithHammer: { after: 'found', boons: [upgradeRandom(2)] },
  luckyCoin: { after: 'win', boons: [money(8)] },

  silverSaucer: { perk: 'cardChoices', amount: 1 },
  tablecloth: { perk: 'restPercent', amount: 20 },
  signetRing: { perk: 'discountPercent', amount: 30 },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof relics;

export const RELICS: Readonly<Record<RelicId, Relic>> = relics;

export const RELIC_IDS = keysOf(RELICS);

export const isRelicId = (id: string): id is RelicId => Object.hasOwn(RELICS, id);
