import { range } from '@/core/collections';
import { must } from '@/core/result';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { headcount, troopsOf } from '@/core/troops';
import { SOLDIER_PRICE } from '@/features/army/content/troops';
import { battles } from '@/features/battle/battles';
import { createSandbox } from '@/game/sandbox';
import { nearest, send, waitForMarch } from '@/game/scenarios/realm';
import { worthOf } from './voivode';

/** What a newcomer takes to open the map, pick a camp and read its forecast. */
const TIME_TO_DECIDE = 45 * SECOND;

/** From a new game until the army is home from the nearest camp, with a win. */
export function firstCampSeconds(seed: string): number {
  const sandbox = createSandbox({ seed });
  const { world, moment } = sandbox.game;
  const start = moment.getState().now;
  sandbox.wait(TIME_TO_DECIDE);
  const { id } = nearest(sandbox, 'camp');
  waitForMarch(
    sandbox,
    send(sandbox, id, world.plan({ target: id, soldiers: 0 })?.recommended ?? 0),
  );
  return world.counters().wins === 1 ? (moment.getState().now - start) / SECOND : Infinity;
}

/** Loot less the price of the dead, for twice the needed infantry: the worst camp, at the worst luck. */
export function leastCampProfit(seed: string): number {
  const camps = createSandbox({ seed })
    .game.world.targets()
    .filter(({ kind }) => kind === 'camp');
  const profits = camps.map(({ garrison, loot, wallPercent }) => {
    const field = { attacker: { troops: troopsOf() }, defender: { troops: garrison }, wallPercent };
    const troops = troopsOf({ infantry: 2 * battles.needed(field) });
    const { losses } = battles.forecast({ ...field, attacker: { troops } }).attacker;
    return worthOf(loot) - losses.most * worthOf(SOLDIER_PRICE);
  });
  return Math.min(...profits);
}

/** From no food, no gold and no soldiers, untouched, until it can pay for a force that beats a camp. */
export function recoveryHours(seed: string): number {
  const sandbox = createSandbox({ seed });
  const { town, army, world } = sandbox.game;
  must(army.dispatch({ type: 'dismiss', soldiers: headcount(army.roster().free) }));
  for (const give of ['food', 'gold'] as const) {
    must(town.dispatch({ type: 'exchange', give, get: 'metal', amount: town.amount(give) }));
  }
  const needed =
    world.plan({ target: nearest(sandbox, 'camp').id, soldiers: 0 })?.needed ?? Infinity;
  const step = 10 * MINUTE;
  for (const steps of range((7 * DAY) / step)) {
    if (army.offer('infantry').most >= needed) return (steps * step) / HOUR;
    sandbox.wait(step);
  }
  return Infinity;
}
