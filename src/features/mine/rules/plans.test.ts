import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '@/core/time/units';
import { play, seasonOf, upgradeTo } from '@/game/scenarios/mine';
import { arenaOf, mineOf, stateOf } from '../stories/smallMine';
import { cellId } from './map/layout';
import { oreById } from './queries/ground';
import { jobsSinceLook } from './queries/progress';
import { routeTo } from './queries/routes';

describe('a plan', () => {
  const rows = ['@@ ..', 'k9 y2', 'k9 y2', 'k1 y2', '#p y1'];

  test('takes the quickest way, in the time that it said, while the game is closed', () => {
    const mine = mineOf(rows, [0, 0]);
    const route = routeTo(seasonOf(mine), oreById(arenaOf(mine), '0,3'), mine.clock.now());
    expect([route.steps.map(({ id }) => id), route.duration]).toEqual([
      ['1,1', '1,2', '1,3', '0,3'],
      80 * SECOND,
    ]);
    play(mine, { type: 'plan', object: '0,3' });
    const almost = mine.reopen(route.duration - 1);
    expect(arenaOf(almost).plans).toHaveLength(1);
    const later = almost.reopen(1);
    expect([arenaOf(later).plans, jobsSinceLook(stateOf(later))]).toEqual([[], 4]);
    expect(arenaOf(later).drops.map(({ cell }) => cellId(cell))).toEqual(['0,3']);
  });

  test('waits at ore that is too hard, and goes on after the upgrade', () => {
    const mine = mineOf(['@@', 'y1', 'c1', 'y1', 'y1'], [0, 0]);
    play(mine, { type: 'plan', object: '0,3' });
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['0,1']);
    upgradeTo(mine, 2);
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['0,1', '0,2', '0,3']);
  });

  test('when cancelled, lets the running job finish and starts no other', () => {
    const mine = mineOf(rows, [0, 0]);
    play(mine, { type: 'plan', object: '0,3' });
    play(mine, { type: 'cancelPlan' });
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['1,1']);
  });
});
