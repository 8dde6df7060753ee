import { describe, expect, it } from 'vitest';
import { DAY } from '@/core/time/units';
import { begin } from '../scenarios/begin';
import { armyReturned, nearest, send, waitForMarch, waitUntil } from '../scenarios/realm';

const camp = 'camp-1-1';

describe('reports and counters', () => {
  it('keep a return unseen, through a reload, until it is dismissed', () => {
    const { sandbox } = begin(armyReturned, armyReturned);
    const again = sandbox.reopen();
    expect(again.game.world.unseen().map(({ id }) => id)).toEqual([1, 2]);
    again.game.world.dispatch({ type: 'dismissReport', report: 1 });
    const { world } = again.reopen().game;
    expect([world.unseen(), world.reports()].map((list) => list.map(({ id }) => id))).toEqual([
      [2],
      [2, 1],
    ]);
  });

  it('keep 40 reports, and drop a seen one before an unseen one', () => {
    const { world, sandbox } = begin();
    for (let id = 1; id <= 41; id++) {
      world.dispatch({ type: 'recall', march: send(sandbox, camp, 1) });
      if (id === 7) world.dispatch({ type: 'dismissReport', report: id });
    }
    sandbox.wait(0);
    expect([world.reports().length, world.unseen().length, world.unseen()[0].id]).toEqual([
      40, 40, 1,
    ]);
  });

  it('count marches sent, marches today and wins', () => {
    const { world, sandbox, now } = begin(armyReturned, armyReturned);
    expect(world.counters()).toMatchObject({ marchesSent: 2, marchesToday: 2, wins: 2 });
    waitUntil(sandbox, now() + DAY);
    expect(world.counters().marchesToday).toBe(0);
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp', 3).id, 3));
    expect(world.counters()).toMatchObject({
      marchesSent: 3,
      marchesToday: 1,
      wins: 2,
      campsBeaten: 2,
    });
  });
});
