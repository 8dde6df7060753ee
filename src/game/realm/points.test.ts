import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '@/core/time/units';
import { createSandbox } from '../sandbox';
import { begin } from '../scenarios/begin';
import { gathering, nearest, send, waitForMarch, waitUntil } from '../scenarios/realm';

const pointsOf = (world) => world.targets().filter(({ expiresAt }) => expiresAt);

describe('resource points and rifts', () => {
  it('come and go on a schedule that needs no saved state', () => {
    const { world, wait } = begin();
    const [state, first] = [world.store.getState(), pointsOf(world)];
    expect(first.length).toBeGreaterThan(0);
    wait(DAY);
    expect(first.map(({ id }) => world.target(id)).filter(Boolean)).toEqual([]);
    expect(pointsOf(world)).toEqual(pointsOf(createSandbox().reopen(DAY).game.world));
    expect(world.store.getState()).toBe(state);
  });

  it('hold the gatherers away from home, and pay what the plan said', () => {
    const { world, army, sandbox, now } = begin();
    const { id, resource } = nearest(sandbox, 'point', 1);
    const plan = world.plan({ target: id, soldiers: 25 });
    const [march, start] = [send(sandbox, id, 25), now()];
    waitForMarch(sandbox, march, 'gathering');
    expect(army.roster()).toMatchObject({ free: { infantry: 0 }, gathering: { infantry: 25 } });
    expect(world.whyNot({ type: 'send', target: id, soldiers: 1 })).toEqual({
      code: 'pointOccupied',
    });
    waitForMarch(sandbox, march);
    expect(now() - start).toBe(2 * plan.travelTime + plan.gathering.time);
    expect([world.reports()[0].loot, plan.gathering.amount, world.target(id)]).toEqual([
      { [resource]: 80 },
      80,
      undefined,
    ]);
  });

  it('keep the rest when the gatherers are recalled', () => {
    const { world } = begin(gathering);
    const [{ id, target }] = world.marches();
    world.dispatch({ type: 'recall', march: id });
    expect([world.marches()[0].loot, world.target(target.id).loot]).toEqual([
      { [target.resource]: 37 },
      { [target.resource]: 43 },
    ]);
  });

  it('send the gatherers home when they expire, and refuse a march that would be late', () => {
    const { world, sandbox } = begin();
    const { id, expiresAt } = nearest(sandbox, 'point');
    waitUntil(sandbox, expiresAt - 2.5 * HOUR);
    const march = send(sandbox, id, 1);
    waitUntil(sandbox, expiresAt);
    expect(world.marches()).toMatchObject([{ id: march, phase: 'back' }]);
    expect(Object.values(world.marches()[0].loot)).toEqual([2]);
    const next = nearest(sandbox, 'point');
    waitUntil(sandbox, next.expiresAt - 1000);
    expect(world.whyNot({ type: 'send', target: next.id, soldiers: 1 })).toEqual({
      code: 'goneBeforeArrival',
    });
  });

  it('give gems to the inventory, once the guards are beaten', () => {
    const { world, inventory, wait } = begin((sandbox) => gathering(sandbox, 'rift'));
    expect(world.marches()[0].battle.winner).toBe('attacker');
    wait(DAY);
    expect(inventory.count('gems')).toBe(3);
  });
});
