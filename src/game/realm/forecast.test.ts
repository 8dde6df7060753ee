import fc from 'fast-check';
import { expect, it } from 'vitest';
import { must } from '@/core/result';
import { HOUR } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox } from '../sandbox';
import { mixedArmy, train, waitForMarch, withAlly } from '../scenarios/realm';

const within = ({ least, most }, value) => value >= least && value <= most;

it('every battle of a long war lies inside the plan that was shown for it', () => {
  const sandbox = createSandbox();
  const { world, army } = sandbox.game;
  mixedArmy(sandbox);
  withAlly(sandbox);
  world.grantCommander('ilya', 15);
  const fought = new Set();
  const orders = fc.record({
    place: fc.nat(99),
    soldiers: fc.integer({ min: 1, max: 70 }),
    commander: fc.constantFrom(undefined, 'ilya'),
    pause: fc.nat(HOUR),
  });

  for (const { place, soldiers, commander, pause } of fc.sample(orders, {
    seed: 8,
    numRuns: 80,
  })) {
    const missing = soldiers - headcount(army.roster().free);
    if (missing > 0) train(sandbox, { archers: missing });
    sandbox.wait(pause);
    const targets = world
      .targets()
      .filter(
        ({ standing, garrison, level }) =>
          standing.kind === 'open' && headcount(garrison) > 0 && level < 3,
      );
    const order = { type: 'send', target: targets[place % targets.length].id, soldiers, commander };
    const { forecast, target } = world.plan(order);
    must(world.dispatch(order));
    waitForMarch(sandbox, world.marches()[0].id);

    const { battle, outcome, loot } = world.reports().find(({ kind }) => kind === 'march');
    for (const side of ['attacker', 'defender']) {
      expect(within(forecast[side].powerSpan, battle[side].power)).toBe(true);
      expect(within(forecast[side].losses, headcount(battle[side].losses))).toBe(true);
    }
    expect(battle.defender.troops).toEqual(target.garrison);
    expect(loot).toEqual(outcome === 'won' ? target.loot : {});
    fought.add(target.kind);
  }
  expect(fought).toEqual(new Set(['camp', 'town', 'castle', 'rift']));
});
