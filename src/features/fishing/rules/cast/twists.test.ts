import { expect, it } from 'vitest';
import { seededRandom } from '@/core/random';
import { freshFishing } from '../state';
import { conditionsOf } from './conditions';
import { stepFight } from './fight';
import { startFight } from './moves';

/** The same fish in the same spot, for half a second. */
function fightIn(water, holding, start) {
  const conditions = conditionsOf({ ...freshFishing(1), water });
  const turn = { conditions, random: seededRandom('twist'), emit: () => {} };
  const fight = { ...startFight({ species: 'bream', variant: 'plain', kg: 1 }, 1, turn), ...start };
  for (let step = 0; step < 60; step++) stepFight(fight, holding, turn);
  return fight;
}

it.each([
  ['the current carries off a free line', 'river', 'swamp', false, {}, 'distance'],
  ['weed tightens the line', 'lakes', 'swamp', true, { distance: 0.33 }, 'tension'],
  ['the mire hurries the slack', 'swamp', 'lakes', false, { tension: 0 }, 'slack'],
  ['a crest tightens the line', 'sea', 'swamp', true, { seconds: 0.6 }, 'tension'],
  ['a trough eases it', 'swamp', 'sea', true, { seconds: 2.4 }, 'tension'],
  ['the depths restore a fish left in peace', 'ocean', 'swamp', false, { stamina: 0.5 }, 'stamina'],
])('%s', (_, water, other, holding, start, what) => {
  expect(fightIn(water, holding, start)[what]).toBeGreaterThan(
    fightIn(other, holding, start)[what],
  );
});
