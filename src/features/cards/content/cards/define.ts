import { type Entry, inOrder, type Measure } from '../entries';
import type { Trigger } from '../triggers';

export type CardType = 'attack' | 'skill' | 'talent' | 'curse';

export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;

export type Rarity = (typeof RARITIES)[number];

export const FLAGS = ['ahead', 'exhaust'] as const;

export type Flag = (typeof FLAGS)[number];

/** All that the engine needs to play a card. */
export interface CardRules {
  readonly type: CardType;
  readonly rarity: Rarity;
  readonly cast: number;
  readonly delay: number;
  readonly entries: readonly Entry[];
  /** Joins the entries if the card lands in the second when its target acts. */
  readonly parry: readonly Entry[];
  /** How many more times the card lands, each one delay after the last. */
  readonly echoes: number;
  readonly measure: Measure | undefined;
  /** Lasts from the landing to the end of the fight. */
  readonly trigger: Trigger | undefined;
  readonly flags: readonly Flag[];
}

export interface CardTemplate {
  readonly plain: CardRules;
  readonly upgraded: CardRules;
}

type Sketch = Pick<CardRules, 'cast'> & Partial<Omit<CardRules, 'type' | 'rarity'>>;

/** Picks a number for the plain card or for its upgrade. */
type Up = (plain: number, upgraded: number) => number;

const templateOf =
  (type: CardType) =>
  (rarity: Rarity, sketch: (up: Up) => Sketch): CardTemplate => {
    const finish = (card: Sketch): CardRules => ({
      type,
      rarity,
      cast: card.cast,
      delay: card.delay ?? card.cast,
      entries: inOrder(card.entries ?? []),
      parry: inOrder(card.parry ?? []),
      echoes: card.echoes ?? 0,
      measure: card.measure,
      trigger: card.trigger,
      flags: card.flags ?? [],
    });
    return {
      plain: finish(sketch((plain) => plain)),
      upgraded: finish(sketch((_, upgraded) => upgraded)),
    };
  };

export const attack = templateOf('attack');
export const skill = templateOf('skill');
export const talent = templateOf('talent');
export const curse = (sketch: Sketch): CardTemplate => templateOf('curse')('common', () => sketch);
