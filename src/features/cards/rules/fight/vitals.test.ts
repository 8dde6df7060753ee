import { expect, it } from 'vitest';
import { MOST_BLOCK } from '../../content/balance';
import { arrange, perform, playing } from '../testing/arrange';

it('block cannot be doubled past its limit', () => {
  const start = arrange({
    enemies: ['likho'],
    hand: ['rampart'],
    conditions: { 0: { block: 900 } },
  });
  const gained = perform(start, playing()).events.find(({ type }) => type === 'blockGained');
  expect(gained.block).toBe(MOST_BLOCK);
});

it('HP that a card costs can bring the hero to half, as a hit does', () => {
  const blockAfter = (hp) =>
    perform(
      arrange({
        enemies: ['likho'],
        hand: ['hotBlood'],
        relics: ['ravenFlask'],
        conditions: { 0: { hp } },
      }),
      playing(),
    ).fight.fighters[0].block;
  expect([blockAfter(50), blockAfter(26)]).toEqual([0, 11]);
});
