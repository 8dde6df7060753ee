import {
  block,
  CHOSEN,
  damage,
  frailty,
  heal,
  regen,
  strength,
  vulnerable,
  weak,
} from '../entries';
import { after, atHero, type Enemy, onSelf } from './define';

export const MIRE_ENEMIES = {
  kikimora: {
    hp: 64,
    pattern: [
      after(3, atHero('tangle', damage(4), frailty(1))),
      after(2, atHero('prick', damage(12))),
    ],
  },
  wisp: {
    hp: 30,
    pattern: [after(7, atHero('flare', damage(9))), after(1, onSelf('swell', block(4)))],
    trait: { on: 'pulse', every: 2, entries: [strength(1)] },
  },
  swanGoose: {
    hp: 38,
    pattern: [after(2, onSelf('takeWing', block(9))), after(4, atHero('dive', damage(13)))],
  },
  rusalka: {
    hp: 50,
    pattern: [
      after(3, atHero('tickle', damage(3, { hits: 3 }))),
      after(3, {
        name: 'song',
        target: 'weakest',
        entries: [heal(12, CHOSEN)],
        fallback: onSelf('comb', strength(1), regen(3)),
      }),
    ],
  },
  imp: {
    hp: 21,
    pattern: [
      after(3, atHero('pinch', damage(3))),
      after(1, atHero('pinch', damage(3))),
      after(2, {
        name: 'eggOn',
        target: { position: 1 },
        entries: [strength(1, CHOSEN)],
        fallback: {
          name: 'eggOn',
          target: 'weakest',
          entries: [strength(1, CHOSEN)],
          fallback: atHero('headbutt', damage(5)),
        },
      }),
    ],
  },
  vodyanoy: {
    hp: 165,
    pattern: [
      after(4, atHero('ripple', damage(11))),
      after(3, atHero('wave', damage(15))),
      after(2, atHero('whirlpool', damage(20))),
      after(2, onSelf('ebb', strength(2), vulnerable(1))),
    ],
  },
  catBayun: {
    hp: 155,
    pattern: [
      after(3, atHero('lullaby', weak(1), vulnerable(1))),
      after(2, atHero('claws', damage(5, { hits: 3 }))),
      after(3, atHero('leap', damage(13))),
    ],
    trait: { on: 'wait', entries: [block(4)] },
  },
  babaYaga: {
    hp: 385,
    pattern: [
      after(3, atHero('broom', damage(6, { hits: 3 }))),
      after(2, atHero('sniff', vulnerable(2))),
      after(4, atHero('pestle', damage(27))),
      after(2, onSelf('mortar', block(18))),
    ],
    trait: { on: 'anyCard', nth: 7, entries: [strength(1)] },
  },
} satisfies Record<string, Enemy>;
