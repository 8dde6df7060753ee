import { describe, expect, it } from 'vitest';
import {
  block,
  cleanse,
  damage,
  heal,
  strength,
  SELF,
  toughness,
  weak,
} from '../../content/entries';
import { arrange, perform, playing, waiting } from '../testing/arrange';
import { transcript } from '../testing/transcript';
import { openBout } from './bout';
import { applyEntries } from './entries';
import { nextStepOf } from './schedule';

function after(fight, ...entries) {
  const bout = openBout(fight);
  applyEntries(bout, entries, { actor: 0, chosen: [1], measured: 0 });
  return bout.fight;
}

const duel = (hero = {}, enemy = {}, hand = []) =>
  arrange({ enemies: ['robber'], hand, conditions: { 0: hero, 1: { hp: 40, ...enemy } } });

const about = (word, lines) => lines.filter((line) => line.includes(word));

describe('damage', () => {
  it.each([
    [{}, {}, 7],
    [{ strength: 2 }, {}, 9],
    [{ weak: 1 }, {}, 3],
    [{}, { vulnerable: 1 }, 10],
    [{ weak: 1 }, { vulnerable: 1 }, 4],
    [{ weak: 3, strength: 2 }, { vulnerable: 3 }, 6],
    [{ strength: -9 }, {}, 0],
    [{}, { block: 5 }, 2],
    [{}, { block: 5, vulnerable: 1 }, 5],
  ])('of 7 by %o on %o costs %i HP', (hero, enemy, lost) => {
    expect(after(duel(hero, enemy), damage(7)).fighters[1].hp).toBe(40 - lost);
  });

  it('is worked out, and rounded, hit by hit', () => {
    expect(after(duel({ strength: 2, weak: 1 }), damage(3, { hits: 3 })).fighters[1].hp).toBe(34);
  });

  it('comes before the same card’s effects', () => {
    expect(transcript(duel({}, {}, ['shoulder']), playing())).toEqual([
      '2 shoulder lands',
      '2 robber1 takes 8: hp 32, block 0',
      '2 robber1 vulnerable 2',
    ]);
  });
});

describe('block', () => {
  it.each([
    [{}, 7],
    [{ toughness: 2 }, 9],
    [{ frailty: 1 }, 3],
    [{ toughness: 2, frailty: 1 }, 4],
  ])('of 7 with %o gives %i', (hero, gained) => {
    expect(after(duel(hero), block(7)).fighters[0].block).toBe(gained);
  });

  it('loses 1 a second, and 1 more for each full 10 s', () => {
    const fight = duel({}, { block: 50 });
    const left = [9, 10, 19, 20].map(
      (seconds) => perform(fight, ...waiting(seconds)).fight.fighters[1].block,
    );
    expect(left).toEqual([41, 39, 21, 18]);
  });
});

describe('decay', () => {
  it.each(['weak', 'vulnerable', 'frailty'])('takes a stack of %s every 3 s', (status) => {
    expect(about(`hero ${status}`, transcript(duel({ [status]: 2 }), ...waiting(10)))).toEqual([
      `3 hero ${status} 1`,
      `6 hero ${status} 0`,
    ]);
  });

  it('leaves Strength and Toughness alone', () => {
    const { fight } = perform(after(duel(), strength(2), toughness(3)), ...waiting(12));
    expect(fight.fighters[0].statuses).toMatchObject({ strength: 2, toughness: 3 });
  });

  it('is timed from the landing, and more stacks don’t restart it', () => {
    const first = after(perform(duel(), ...waiting(1)).fight, weak(1, SELF));
    const second = after(perform(first, ...waiting(2)).fight, weak(1, SELF));
    expect(about('hero weak', transcript(second, ...waiting(8)))).toEqual([
      '4 hero weak 1',
      '7 hero weak 0',
    ]);
  });

  it('starts afresh after a cleansing', () => {
    const fight = after(perform(duel({ weak: 2 }), ...waiting(2)).fight, cleanse, weak(1, SELF));
    expect(about('hero weak', transcript(fight, ...waiting(6)))).toEqual(['5 hero weak 0']);
  });

  it('lets Weak cover an enemy’s step in its last second', () => {
    const fight = arrange({ enemies: ['wolf'], conditions: { 1: { weak: 1 } } });
    expect(transcript(fight, ...waiting(3))).toEqual([
      '3 wolf1 bite at hero',
      '3 hero takes 2: hp 48, block 0',
      '3 wolf1 weak 0',
    ]);
  });
});

describe('healing', () => {
  it('by Regen gives its stacks each second, then loses one, and stops at full HP', () => {
    expect(transcript(duel({ hp: 45, regen: 3 }), ...waiting(4))).toEqual([
      '1 hero hp 48',
      '1 hero regen 2',
      '2 hero hp 50',
      '2 hero regen 1',
      '3 hero hp 50',
      '3 hero regen 0',
    ]);
  });

  it('skips the dead', () => {
    const fight = arrange({ enemies: ['wolf', 'wolf'], conditions: { 1: { hp: 0 } } });
    expect(after(fight, heal(5, { target: 'chosen' })).fighters[1].hp).toBe(0);
  });
});

describe('Stagger', () => {
  const stagger = (amount, target = 'chosen') => ({
    kind: 'stagger',
    target,
    amount,
    hits: 1,
    each: 0,
  });

  it('puts the step back at once, even in its own second', () => {
    const fight = arrange({ enemies: ['wolf'], hand: ['trip'] });
    expect(about('wolf1', transcript(fight, ...waiting(2), playing(), ...waiting(2)))).toEqual([
      '3 wolf1 takes 4: hp 20, block 0',
      '3 wolf1 put back 2',
      '5 wolf1 bite at hero',
    ]);
  });

  it('meets growing resistance, so no number of them holds an enemy for ever', () => {
    const fight = after(duel(), ...Array.from({ length: 50 }, () => stagger(3)));
    expect(nextStepOf(fight, 1).at).toBe(6 + 3 + 2 + 1);
    expect(fight.fighters[1].resistance).toBe(3);
    expect(perform(fight, ...waiting(12)).fight.fighters[1].resistance).toBe(2);
  });

  it('does nothing to the hero', () => {
    expect(after(duel(), stagger(3, 'self'))).toEqual(duel());
  });
});
