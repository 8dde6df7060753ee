import fc from 'fast-check';
import { freeze } from 'immer';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seedStream } from '@/core/random';
import { CARD_IDS } from '../../content/cards/catalog';
import { PLAIN } from '../../content/difficulties';
import { ENEMY_IDS } from '../../content/ids';
import { RELIC_IDS } from '../../content/relics';
import { sampleOf } from '../copies';
import { arrange, perform, playing, waiting } from '../testing/arrange';
import { transcript } from '../testing/transcript';
import { reduceFight } from './reducer';
import { startFight } from './start';
import { fightSchema } from './state';

const names = (cards) => cards.map((card) => card?.template ?? '-').join(' ');

const dealt = (cards, seed, more = {}) =>
  startFight({
    hero: { id: 'ilya', hp: 200, maxHp: 200 },
    deck: cards.map((card, id) => ({ ...card, id })),
    relics: [],
    enemies: ['robber'],
    kind: 'fight',
    difficulty: PLAIN,
    random: seedStream(seed),
    ...more,
  });

describe('the hand', () => {
  it('opens with four cards, those with Ahead first', () => {
    const deck = [
      ...Array(12).fill(sampleOf('mace')),
      sampleOf('outpost'),
      { ...sampleOf('shield'), addedFlags: ['ahead'] },
    ];
    for (const seed of [1, 2, 3, 4, 5]) {
      expect(names(dealt(deck, seed).hand)).toMatch(
        /^(outpost shield|shield outpost) mace mace - - -$/,
      );
    }
  });

  it('closes up to the left, and takes a draw every 2 s in the leftmost free slot', () => {
    const fight = arrange({
      enemies: ['robber'],
      hand: ['mace', 'shield', 'jab'],
      draw: ['pie', 'sling'],
    });
    expect(names(perform(fight, playing(1)).fight.hand)).toBe('mace jab - - - - -');
    expect(transcript(fight, ...waiting(4))).toEqual([
      '2 pie drawn to slot 3',
      '4 sling drawn to slot 4',
    ]);
  });

  it('is shifted at no cost', () => {
    const fight = arrange({ enemies: ['robber'], hand: ['mace', 'shield', 'jab'], draw: ['pie'] });
    const { fight: shifted } = perform(fight, { type: 'shift', from: 0, to: 5 });
    expect([shifted.second, names(shifted.hand)]).toEqual([0, 'shield jab - - - mace -']);
    expect(transcript(shifted, ...waiting(2))).toEqual(['2 pie drawn to slot 2']);
  });

  it('when full, lets a draw go to the discard pile', () => {
    const fight = arrange({
      enemies: ['robber'],
      hand: Array(7).fill('mace'),
      draw: ['pie', 'sling'],
    });
    expect(transcript(fight, ...waiting(2))).toEqual(['2 pie drawn to discard']);
    expect(names(perform(fight, ...waiting(2)).fight.discard)).toBe('pie');
  });
});

describe('the piles', () => {
  it('take a played card only after its cast, and give it back by a reshuffle', () => {
    const lines = transcript(
      arrange({ enemies: ['robber'], hand: ['mace'] }),
      playing(),
      ...waiting(1),
    );
    expect(lines.filter((line) => line.includes('drawn'))).toEqual(['4 mace drawn to slot 0']);
  });

  it('keep talents and cards with Exhaust out of the fight', () => {
    const { fight } = perform(
      arrange({ enemies: ['robber'], hand: ['chainMail', 'outpost', 'shield'] }),
      playing(),
      playing(),
      playing(),
    );
    expect([names(fight.exhaust), names(fight.discard)]).toEqual(['chainMail outpost', 'shield']);
  });

  it('never lose or double a card, nor change the state they were given', () => {
    const move = fc.record({
      type: fc.constantFrom('play', 'play', 'play', 'wait', 'shift'),
      slot: fc.nat(3),
      target: fc.integer({ min: 1, max: 3 }),
      from: fc.nat(6),
      to: fc.nat(6),
    });
    const property = fc.property(
      fc.array(fc.constantFrom(...CARD_IDS), { minLength: 1, maxLength: 25, size: 'max' }),
      fc.array(fc.constantFrom(...ENEMY_IDS), { minLength: 1, maxLength: 5 }),
      fc.subarray(RELIC_IDS, { maxLength: 8 }),
      fc.array(move, { minLength: 40, maxLength: 40 }),
      (cards, enemies, relics, moves) => {
        let fight = dealt(
          cards.map((id) => sampleOf(id)),
          'piles',
          { enemies, relics },
        );
        for (const action of moves) {
          const result = reduceFight(freeze(fight, true), action);
          if (result.ok) fight = result.value.state;
          const held = [...fight.hand, ...fight.draw, ...fight.discard, ...fight.exhaust].filter(
            Boolean,
          );
          expect(held.map(({ id }) => id).toSorted((one, other) => one - other)).toEqual(
            cards.map((_, id) => id),
          );
        }
        expect(v.is(fightSchema, fight)).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
