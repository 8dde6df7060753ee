import { sum } from '@/core/collections';
import { distance } from '@/core/geometry';
import { headcount } from '@/core/troops';
import { SOLDIER_PRICE } from '@/features/army/content/troops';
import type { MarchPlan } from '@/features/world/rules/queries/plan';
import type { Target } from '@/features/world/rules/targets/target';
import type { Realm } from '@/game/realm/createRealm';

// The bot's work on the map. It trusts the forecast, as a player would.

const BOLD_CHANCE = 0.9;
const ALLIES_WANTED = 3;
const ARMY_BEFORE_GIFTS = 120;

export const worthOf = (resources: Readonly<Record<string, number>>): number =>
  sum(Object.values(resources));

const freeCount = ({ army }: Realm): number => headcount(army.roster().free);

const isBoundFor = ({ world }: Realm, id: string): boolean =>
  world.marches().some(({ target, phase }) => target.id === id && phase !== 'back');

function advisedPlan({ world }: Realm, { id }: Target): MarchPlan | undefined {
  const soldiers = world.plan({ target: id, soldiers: 0 })?.recommended ?? 0;
  return soldiers > 0 ? world.plan({ target: id, soldiers }) : undefined;
}

function isWorthIt({ forecast, target }: MarchPlan): boolean {
  if (!forecast) return true;
  const dead = forecast.attacker.losses.most * worthOf(SOLDIER_PRICE);
  return forecast.chance === 1 && (target.gems > 0 || worthOf(target.loot) > dead);
}

/** Sends the recommended force to each target of these kinds that pays, the easiest pickings first. */
export function campaign(realm: Realm, kinds: readonly Target['kind'][]): void {
  const { world } = realm;
  const yieldOf = (target: Target): number =>
    worthOf(target.loot) / (1 + headcount(target.garrison)) / distance(world.map.home, target);
  const targets = world
    .targets()
    .filter(
      ({ id, kind, standing }) =>
        kinds.includes(kind) && standing.kind === 'open' && !world.friendship(id)?.gifts,
    )
    .toSorted((one, other) => yieldOf(other) - yieldOf(one));
  for (const target of targets) {
    const plan = isBoundFor(realm, target.id) ? undefined : advisedPlan(realm, target);
    if (plan && isWorthIt(plan))
      world.dispatch({ type: 'send', target: target.id, soldiers: plan.troops });
  }
}

export function standDown({ army, world }: Realm): void {
  army.dispatch({ type: 'setGarrison', soldiers: 0 });
  world.dispatch({ type: 'setLent', soldiers: 0 });
}

/** Sends everyone, whatever it costs, if they would win 9 times in 10. */
export function storm(realm: Realm, target: string): void {
  const order = { target, soldiers: freeCount(realm) };
  const chance = realm.world.plan(order)?.forecast?.chance ?? 0;
  if (chance >= BOLD_CHANCE) realm.world.dispatch({ type: 'send', ...order });
}

export function court({ army, world }: Realm): void {
  if (headcount(army.roster().total) < ARMY_BEFORE_GIFTS) return;
  for (const { id } of world.map.neighbours.slice(0, ALLIES_WANTED))
    world.dispatch({ type: 'sendGift', neighbour: id });
}

/** Before leaving: a garrison against a raid, then the points, then the Circle's tribute. */
export function post(realm: Realm): void {
  const { army, world } = realm;
  const raid = world.raid();
  if (raid)
    army.dispatch({
      type: 'setGarrison',
      soldiers: Math.min(freeCount(realm), 2 * headcount(raid.troops)),
    });
  campaign(realm, ['point', 'rift']);
  world.dispatch({ type: 'setLent', soldiers: Math.min(freeCount(realm), world.circle().room) });
}
