import { block, CHOSEN, damage, strength, vulnerable, weak } from '../entries';
import { after, atHero, type Enemy, onSelf } from './define';

export const THICKET_ENEMIES = {
  wolf: {
    hp: 24,
    pattern: [
      after(3, atHero('bite', damage(5))),
      after(3, atHero('bite', damage(5))),
      after(3, {
        name: 'howl',
        target: 'others',
        entries: [strength(2, CHOSEN)],
        fallback: atHero('leap', damage(8)),
      }),
    ],
  },
  toadstool: {
    hp: 28,
    pattern: [after(2, atHero('spores', weak(1))), after(4, atHero('headbutt', damage(8)))],
    trait: { on: 'ownDeath', entries: [weak(2)] },
  },
  robber: {
    hp: 46,
    pattern: [after(6, atHero('club', damage(16))), after(1, onSelf('winded', vulnerable(1)))],
  },
  auka: {
    hp: 12,
    pattern: [after(2, atHero('halloo', damage(2)))],
  },
  stump: {
    hp: 32,
    resistance: 1,
    pattern: [
      after(2, {
        name: 'shelter',
        target: 'weakest',
        entries: [block(8, CHOSEN)],
        fallback: onSelf('bark', block(6)),
      }),
      after(4, atHero('roots', damage(7))),
    ],
  },
  bear: {
    hp: 98,
    pattern: [
      after(4, atHero('paw', damage(12))),
      after(1, atHero('crutch', damage(6))),
      after(3, onSelf('roar', strength(2))),
    ],
    trait: { on: 'stagger', entries: [strength(1)] },
  },
  nightingale: {
    hp: 86,
    pattern: [
      after(2, atHero('arrow', damage(6))),
      after(2, onSelf('inhale', block(12))),
      after(4, atHero('whistle', damage(5, { hits: 4 }))),
    ],
  },
  leshy: {
    hp: 255,
    pattern: [
      after(3, atHero('branch', damage(15))),
      after(3, atHero('astray', damage(8), weak(1))),
      after(2, onSelf('bark', block(12))),
      after(5, atHero('treefall', damage(28))),
    ],
    trait: { on: 'enemyHalf', once: true, entries: [strength(3)] },
  },
} satisfies Record<string, Enemy>;
