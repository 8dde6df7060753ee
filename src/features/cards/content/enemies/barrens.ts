import {
  block,
  CHOSEN,
  cleanse,
  damage,
  frailty,
  heal,
  regen,
  SELF,
  strength,
  vulnerable,
  weak,
} from '../entries';
import { after, atHero, type Enemy, onSelf } from './define';

export const BARRENS_ENEMIES = {
  boneGuard: {
    hp: 70,
    pattern: [
      after(2, { name: 'closeRanks', target: 'others', entries: [block(10, CHOSEN)] }),
      after(3, atHero('thrust', damage(17))),
    ],
    trait: { on: 'enemyHit', entries: [block(3)] },
  },
  raven: {
    hp: 36,
    pattern: [after(4, atHero('caw', vulnerable(1))), after(1, atHero('peck', damage(6)))],
    trait: { on: 'enemyDeath', entries: [strength(2)] },
  },
  upyr: {
    hp: 88,
    pattern: [after(4, atHero('drain', damage(15), heal(8)))],
    trait: { on: 'parry', entries: [weak(1, SELF)] },
  },
  likho: {
    hp: 135,
    pattern: [after(9, atHero('misfortune', damage(34)))],
    trait: { on: 'quickCard', entries: [strength(1)] },
  },
  frost: {
    hp: 98,
    pattern: [after(3, atHero('chill', frailty(1))), after(4, atHero('icicle', damage(20)))],
    trait: { on: 'slowCard', entries: [damage(2)] },
  },
  gorynych: {
    hp: 270,
    resistance: 1,
    trait: { on: 'parry', entries: [strength(1)] },
    pattern: [
      after(4, atHero('bite', damage(16))),
      after(1, atHero('bite', damage(16))),
      after(1, atHero('flame', damage(5, { hits: 3 }))),
      after(3, onSelf('regrow', strength(1), regen(5))),
    ],
  },
  viy: {
    hp: 270,
    resistance: 1,
    trait: { on: 'lateLanding', nth: 2, entries: [strength(1)] },
    pattern: [
      after(3, atHero('ironFinger', damage(15))),
      after(3, onSelf('eyelids', strength(3), vulnerable(2))),
      after(6, atHero('gaze', damage(58))),
    ],
  },
  koschei: {
    hp: 520,
    resistance: 1,
    pattern: [
      after(3, atHero('sword', damage(19))),
      after(2, atHero('chains', weak(1), frailty(1))),
      after(2, atHero('sword', damage(7, { hits: 3 }))),
      after(2, onSelf('hoard', strength(2))),
      after(5, atHero('deathblow', damage(54))),
    ],
    trait: { on: 'enemyHalf', once: true, entries: [cleanse, regen(12)] },
  },
} satisfies Record<string, Enemy>;
