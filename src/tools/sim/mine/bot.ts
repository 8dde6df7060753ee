import { minBy, sum } from '@/core/collections';
import { SECOND } from '@/core/time/units';
import { JOBS } from '@/features/mine/content/balance';
import { ORES } from '@/features/mine/content/ores';
import type { PlayerAction } from '@/features/mine/rules/actions';
import { touchesReach } from '@/features/mine/rules/map/grid';
import { isOre, type Ore } from '@/features/mine/rules/map/layout';
import {
  crewOf,
  jobOn,
  levelNeeded,
  timeToDig,
  topLevel,
  workerOffers,
} from '@/features/mine/rules/queries/crew';
import { possibleDrops } from '@/features/mine/rules/queries/drops';
import { gridOf, objectsOf } from '@/features/mine/rules/queries/ground';
import { nextEventAt } from '@/features/mine/rules/queries/progress';
import { routeToLastRow } from '@/features/mine/rules/queries/routes';
import type { Season } from '@/features/mine/rules/state';
import type { Sandbox } from '@/game/sandbox';
import { seasonOf } from '@/game/scenarios/mine';

/** A tap on a thing and a tap on its button. */
const TIME_PER_MOVE = 2 * SECOND;
/** The leader digs the way on, so the others are kept this many levels behind. */
const LEAD = 3;

const coinsFrom = (ore: Ore): number =>
  ORES[ore.kind].rolls *
  sum(
    possibleDrops(ore).map(({ reward, amount, chance }) =>
      reward === 'coins' ? amount * chance : 0,
    ),
  );

function nextPurchase(season: Season): PlayerAction {
  const offers = workerOffers(season).flatMap((offer, worker) => {
    if (offer.kind === 'buy')
      return offer.isNext ? { action: { type: 'buyWorker' } as const, price: offer.price } : [];
    const isLagging = worker === 0 || offer.level + LEAD < topLevel(season);
    return isLagging
      ? { action: { type: 'upgradeWorker', worker } as const, price: offer.price }
      : [];
  });
  return (
    minBy<{ action: PlayerAction; price: number }>(offers, ({ price }) => price)?.action ?? {
      type: 'buyWorker',
    }
  );
}

/** The ore in reach that pays best for the time, among those that a worker of this level can dig. */
function richestOre({ arena }: Season, level: number): Ore | undefined {
  const planned = new Set(arena.plans.flatMap(({ route }) => route));
  const ores = objectsOf(arena)
    .filter(isOre)
    .filter((ore) => levelNeeded(ore) <= level && touchesReach(gridOf(arena), ore))
    .filter(
      ({ id, kind }) =>
        !planned.has(id) && !jobOn(arena, id) && (kind !== 'coinVein' || arena.veinBackAt === null),
    );
  return minBy(ores, (ore) => timeToDig(ore, level) / coinsFrom(ore));
}

function* movesWorthTrying(
  season: Season,
  now: number,
  isLeaving: boolean,
): Generator<PlayerAction> {
  yield { type: 'moveOn' };
  if (hasNoPlanAhead(season)) {
    const last = routeToLastRow(season, now)?.steps.at(-1);
    if (last) yield { type: 'plan', object: last.id };
  }
  yield { type: 'collectAll' };
  yield { type: 'claimDailyPack' };
  yield nextPurchase(season);
  for (const { job, level } of crewOf(season)) {
    const ore = isLeaving || !job ? richestOre(season, level) : undefined;
    if (ore && season.arena.plans.length < JOBS.mostPlans) yield { type: 'plan', object: ore.id };
  }
}

function hasNoPlanAhead({ arena }: Season): boolean {
  return arena.plans.every(({ route }) => route.length === 1);
}

/** One move, taking a player's time over it. False when there is nothing to do. */
function move(sandbox: Sandbox, isLeaving: boolean): boolean {
  const { mine, moment } = sandbox.game;
  if (!mine.store.getState().season) return false;
  for (const action of movesWorthTrying(seasonOf(sandbox), moment.getState().now, isLeaving)) {
    if (mine.whyNot(action)) continue;
    sandbox.wait(TIME_PER_MOVE);
    mine.dispatch(action);
    return true;
  }
  return false;
}

/**
 * Plays for a while, or until `isDone`, by the player's actions alone. It plans the quickest way on,
 * keeps the others on the richest ore, and spends on the crew. It never hurries or uses a tool.
 */
export function playFor(sandbox: Sandbox, duration: number, isDone: () => boolean): void {
  const { game, clock } = sandbox;
  const end = clock.now() + duration;
  while (clock.now() < end && !isDone()) {
    if (!move(sandbox, false))
      sandbox.wait(Math.min(nextEventAt(game.mine.store.getState()), end) - clock.now());
  }
}

/** Queues work for the hours away. */
export function planBeforeLeaving(sandbox: Sandbox): void {
  for (let queued = 0; queued < JOBS.mostPlans; queued++) move(sandbox, true);
}
