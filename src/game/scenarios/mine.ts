import { minBy } from '@/core/collections';
import { must } from '@/core/result';
import type { PlayerAction } from '@/features/mine/rules/actions';
import { upgradeCost } from '@/features/mine/rules/formulas';
import { isOre, type Ore } from '@/features/mine/rules/map/layout';
import { timeToDig, topLevel, workerOffers } from '@/features/mine/rules/queries/crew';
import { objectsOf } from '@/features/mine/rules/queries/ground';
import { nextEventAt } from '@/features/mine/rules/queries/progress';
import { routeToLastRow } from '@/features/mine/rules/queries/routes';
import type { Season } from '@/features/mine/rules/state';
import type { Sandbox } from '../sandbox';

// Steps that bring a sandbox's mine to a state by real play, for stories and tests.
// What costs coins is paid with coins earned "elsewhere in the kingdom".

const LEVEL_PER_ARENA = 4;

/** Takes an action that the scenario counts on. */
export function play({ game }: Sandbox, action: PlayerAction): void {
  must(game.mine.dispatch(action), action.type);
}

export function seasonOf({ game }: Sandbox): Season {
  const { season } = game.mine.store.getState();
  if (!season) throw new Error('No season is running');
  return season;
}

export const enterMine = (sandbox: Sandbox): void => play(sandbox, { type: 'enter' });

function waitForNextEvent({ game, wait }: Sandbox): void {
  wait(nextEventAt(game.mine.store.getState()) - game.moment.getState().now);
}

export function waitUntilIdle(sandbox: Sandbox): void {
  while (sandbox.game.mine.store.getState().season?.arena.jobs.length) waitForNextEvent(sandbox);
}

/** Sends a worker at the quickest ore that can be dug now, other than the vein. */
export function startDigging(sandbox: Sandbox): Ore {
  enterMine(sandbox);
  const ores = objectsOf(seasonOf(sandbox).arena)
    .filter(isOre)
    .filter(({ kind }) => kind !== 'coinVein')
    .filter(({ id }) => !sandbox.game.mine.whyNot({ type: 'dig', object: id }));
  const ore = minBy(ores, (candidate) => timeToDig(candidate, 1));
  if (!ore) throw new Error('No ore can be dug now');
  play(sandbox, { type: 'dig', object: ore.id });
  return ore;
}

export function digUntilDropLies(sandbox: Sandbox): Ore {
  const ore = startDigging(sandbox);
  waitUntilIdle(sandbox);
  return ore;
}

export function hireWorkers(sandbox: Sandbox, crewSize: number): void {
  enterMine(sandbox);
  for (const offer of workerOffers(seasonOf(sandbox)).slice(0, crewSize)) {
    if (offer.kind !== 'buy') continue;
    sandbox.game.mine.earnCoins(offer.price);
    play(sandbox, { type: 'buyWorker' });
  }
}

export function upgradeTo(sandbox: Sandbox, level: number, worker = 0): void {
  enterMine(sandbox);
  for (let from = seasonOf(sandbox).workers[worker]?.level ?? 1; from < level; from++) {
    sandbox.game.mine.earnCoins(upgradeCost(from));
    play(sandbox, { type: 'upgradeWorker', worker });
  }
}

/** Plans the quickest way to the last row, with a worker strong enough to dig it. */
export function planToLastRow(sandbox: Sandbox): void {
  enterMine(sandbox);
  const season = seasonOf(sandbox);
  upgradeTo(sandbox, Math.max(topLevel(season), season.arena.number * LEVEL_PER_ARENA));
  const route = routeToLastRow(seasonOf(sandbox), sandbox.game.moment.getState().now);
  const last = route?.steps.at(-1);
  if (route) upgradeTo(sandbox, route.levelNeeded);
  if (last) play(sandbox, { type: 'plan', object: last.id });
}

export function finishArena(sandbox: Sandbox): void {
  planToLastRow(sandbox);
  waitUntilIdle(sandbox);
}

export function goToArena(sandbox: Sandbox, number: number): void {
  enterMine(sandbox);
  while (seasonOf(sandbox).arena.number < number) {
    finishArena(sandbox);
    play(sandbox, { type: 'moveOn' });
  }
  play(sandbox, { type: 'look' });
}

export function endSeason(sandbox: Sandbox): void {
  enterMine(sandbox);
  sandbox.wait(seasonOf(sandbox).endsAt - sandbox.game.moment.getState().now);
}
