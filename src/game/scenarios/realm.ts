import { keysOf, minBy } from '@/core/collections';
import { distance } from '@/core/geometry';
import { mapResources, type Resources } from '@/core/resources';
import { must } from '@/core/result';
import { HOUR, MINUTE } from '@/core/time/units';
import { headcount, type Muster, type TroopId } from '@/core/troops';
import { priceOfSoldiers } from '@/features/army/rules/queries';
import { TIME_PER_NEWCOMER } from '@/features/town/content/balance';
import { BUILDING_IDS, type BuildingId, TRAINER_OF } from '@/features/town/content/buildings';
import { CIRCLE } from '@/features/world/content/neighbours';
import type { March } from '@/features/world/rules/state';
import type { Target } from '@/features/world/rules/targets/target';
import type { Sandbox } from '../sandbox';

// Steps that bring a sandbox's realm to a state by real play, for stories and tests.
// What the town lacks for a price is credited, as if it were won elsewhere in the kingdom.

export const waitUntil = ({ game, wait }: Sandbox, moment: number): void =>
  wait(Math.max(0, moment - game.moment.getState().now));

const afford = ({ game: { town } }: Sandbox, price: Resources): void =>
  town.credit(
    mapResources(price, (amount, resource) => Math.max(0, amount - town.amount(resource))),
  );

export function orderBuilding(sandbox: Sandbox, building: BuildingId): void {
  const { town } = sandbox.game;
  const { unmet, price = {} } = town.building(building).next ?? {};
  if (unmet) raise(sandbox, unmet.building, unmet.level);
  afford(sandbox, price);
  must(town.dispatch({ type: 'build', building }));
}

export function raise(sandbox: Sandbox, building: BuildingId, level: number): void {
  const { town } = sandbox.game;
  while (town.level(building) < level) {
    orderBuilding(sandbox, building);
    waitUntil(sandbox, town.queue().at(-1)?.endsAt ?? 0);
  }
}

/** Every building at this level, or above it where another needs that. */
export const grownTown = (sandbox: Sandbox, level = 5): void =>
  BUILDING_IDS.forEach((building) => raise(sandbox, building, level));

/** Builds what the recruits need, waits for the people, and orders them. */
export function startTraining(sandbox: Sandbox, troop: TroopId = 'infantry', count = 12): void {
  const { town, army } = sandbox.game;
  raise(sandbox, TRAINER_OF[troop], 1);
  while (town.people().spare < count) {
    const { total, housing, spare } = town.people();
    if (total >= housing) raise(sandbox, 'houses', town.level('houses') + 1);
    afford(sandbox, { food: total });
    sandbox.wait(Math.min(count - spare, town.people().housing - total) * TIME_PER_NEWCOMER);
  }
  afford(sandbox, priceOfSoldiers(count));
  must(army.dispatch({ type: 'recruit', troop, count }));
}

export function train(sandbox: Sandbox, troops: Exclude<Muster, number>): void {
  for (const troop of keysOf<TroopId>(troops)) {
    startTraining(sandbox, troop, troops[troop]);
    waitUntil(sandbox, sandbox.game.army.offer(troop).training?.allReadyAt ?? 0);
  }
}

/** 40 infantry, 20 archers, 12 cavalry and 8 siege, in a town that feeds them. */
export const mixedArmy = (sandbox: Sandbox): void =>
  train(sandbox, { infantry: 15, archers: 20, cavalry: 12, siege: 8 });

/** Raises more soldiers than the farm feeds, and waits until only `timeLeft` of food remains. */
export function hungerLooming(sandbox: Sandbox, timeLeft = 3 * HOUR): void {
  const { town } = sandbox.game;
  train(sandbox, { infantry: 78 });
  afford(sandbox, { food: 200 });
  const { emptyAt } = town.stocks().food;
  if (emptyAt === undefined) throw new Error('This farm feeds the army');
  waitUntil(sandbox, emptyAt - timeLeft);
}

export const hungry = (sandbox: Sandbox): void => hungerLooming(sandbox, 0);

/** The nearest open target of a kind. A point or a rift is waited for, and will stand for hours. */
export function nearest(sandbox: Sandbox, kind: Target['kind'], level?: number): Target {
  const { world, moment } = sandbox.game;
  const suits = (target: Target): boolean =>
    target.kind === kind &&
    target.standing.kind === 'open' &&
    target.level === (level ?? target.level) &&
    (target.expiresAt ?? Infinity) > moment.getState().now + 6 * HOUR;
  for (let hours = 0; hours < 1000; hours++) {
    const found = minBy(world.targets().filter(suits), (target) =>
      distance(world.map.home, target),
    );
    if (found) return found;
    sandbox.wait(HOUR);
  }
  throw new Error(`No ${kind} appears`);
}

/** Returns the march's id. */
export function send({ game: { world } }: Sandbox, target: string, soldiers: Muster): number {
  must(world.dispatch({ type: 'send', target, soldiers }));
  return Math.max(...world.marches().map(({ id }) => id));
}

/** Waits until the march is in that phase, or home. */
export function waitForMarch(sandbox: Sandbox, id: number, phase?: March['phase']): void {
  const find = (): March | undefined =>
    sandbox.game.world.marches().find((march) => march.id === id);
  for (let march = find(); march && march.phase !== phase; march = find())
    waitUntil(sandbox, march.leg.endsAt);
}

const freeCount = ({ game }: Sandbox): number => headcount(game.army.roster().free);

export function onTheMarch(sandbox: Sandbox): void {
  send(sandbox, nearest(sandbox, 'camp', 2).id, 20);
  sandbox.wait(MINUTE / 2);
}

/** The nearest camp is broken, and the army is on its way home. */
export const campBeaten = (sandbox: Sandbox): void =>
  waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp').id, 20), 'back');

export const armyReturned = (sandbox: Sandbox): void =>
  waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp').id, 20));

export const armyDefeated = (sandbox: Sandbox): void =>
  waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp', 3).id, 15));

/** Two unseen returns: a win, and then a camp found empty. */
export function twoArmiesAtOneCamp(sandbox: Sandbox): void {
  const { id } = nearest(sandbox, 'camp');
  send(sandbox, id, 15);
  waitForMarch(sandbox, send(sandbox, id, 10));
}

export function gathering(sandbox: Sandbox, kind: 'point' | 'rift' = 'point'): void {
  const { id } = nearest(sandbox, kind, 1);
  waitForMarch(sandbox, send(sandbox, id, 25), 'gathering');
  sandbox.wait(1.5 * HOUR);
}

/** Attacks neighbours until one answers. The reports of those attacks are dismissed. */
export function raidAnnounced(sandbox: Sandbox): void {
  const { world } = sandbox.game;
  while (!world.raid()) {
    if (freeCount(sandbox) < 45) train(sandbox, { infantry: 45 - freeCount(sandbox) });
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'town').id, 45));
  }
  must(world.dispatch({ type: 'dismissAllReports' }));
}

export function raided(sandbox: Sandbox, garrison: Muster = 30): void {
  raidAnnounced(sandbox);
  must(sandbox.game.army.dispatch({ type: 'setGarrison', soldiers: garrison }));
  waitUntil(sandbox, sandbox.game.world.raid()?.arrivesAt ?? 0);
}

/** Wins over the nearest neighbour who is not an ally yet. */
export function withAlly(sandbox: Sandbox): void {
  const { world } = sandbox.game;
  const { id } = nearest(sandbox, 'town');
  while (!world.friendship(id)?.isAlly) {
    sandbox.wait(CIRCLE.timeBetweenGifts);
    afford(sandbox, world.friendship(id)?.giftPrice ?? {});
    must(world.dispatch({ type: 'sendGift', neighbour: id }));
  }
}

function readyForCastle(sandbox: Sandbox): void {
  raise(sandbox, 'farm', 10);
  raise(sandbox, 'houses', 10);
  train(sandbox, { cavalry: 330, archers: 120, siege: 50 });
}

/** The ending is due, and the army is on its way home. */
export function castleTaken(sandbox: Sandbox): void {
  readyForCastle(sandbox);
  waitForMarch(sandbox, send(sandbox, 'castle', freeCount(sandbox)), 'back');
}
