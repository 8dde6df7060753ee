import { must } from '@/core/result';
import { DAY } from '@/core/time/units';
import { TROOP_IDS } from '@/core/troops';
import { MOST_MARCHES, MOST_REPORTS } from '@/features/world/content/map';
import type { Sandbox } from '../sandbox';
import {
  nearest,
  orderBuilding,
  raidAnnounced,
  raise,
  send,
  startTraining,
  train,
  waitForMarch,
  withAlly,
} from './realm';

const RECRUITS_OF_EACH_TYPE = 70;
const MARCH_SIZE = 12;
const FOOD_FOR_DAYS = 2000;

/** As much under way as the rules allow: marches, gathering, training, building, and a raid. */
export function busyRealm(sandbox: Sandbox): void {
  const { town, army, world } = sandbox.game;
  raise(sandbox, 'houses', 10);
  withAlly(sandbox);
  train(sandbox, { infantry: 100, archers: 70, cavalry: 60, siege: 20 });
  while (world.reports().length < MOST_REPORTS) {
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp').id, 10 * MARCH_SIZE));
  }
  town.credit({ food: FOOD_FOR_DAYS });
  sandbox.wait(2 * DAY);
  raidAnnounced(sandbox);
  must(army.dispatch({ type: 'setGarrison', soldiers: 10 }));
  must(world.dispatch({ type: 'setLent', soldiers: 10 }));
  for (const troop of TROOP_IDS) startTraining(sandbox, troop, RECRUITS_OF_EACH_TYPE);
  for (const building of ['sawmill', 'walls', 'storehouse'] as const)
    orderBuilding(sandbox, building);
  for (const { id } of world.targets().toReversed()) {
    const hasRoom = world.marches().length < MOST_MARCHES;
    if (hasRoom && !world.whyNot({ type: 'send', target: id, soldiers: MARCH_SIZE }))
      send(sandbox, id, MARCH_SIZE);
  }
}
