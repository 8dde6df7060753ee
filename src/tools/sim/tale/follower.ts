import { isOneOf, minBy } from '@/core/collections';
import { must } from '@/core/result';
import { HOUR, SECOND } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { sensibleBot } from '@/features/cards/rules/bot/bots';
import { lureOffers, rodOffers } from '@/features/fishing/rules/queries/gear';
import { isTooDark } from '@/features/fishing/rules/sky';
import { CHEST_IDS } from '@/features/inventory/content/chests';
import { destinationOf } from '@/features/tale/rules/destination';
import type { NextStep } from '@/features/tale/rules/steps';
import { BUILDING_IDS, type BuildingId } from '@/features/town/content/buildings';
import type { Mark } from '@/features/world/rules/state';
import type { Sandbox } from '@/game/sandbox';
import { enterMine, startDigging, waitUntilIdle } from '@/game/scenarios/mine';
import { waitUntil } from '@/game/scenarios/realm';
import { attentive } from '../fishing/hands';
import { playCast } from '../fishing/playCast';
import { playFor } from '../mine/bot';
import { build, recruit, trade } from '../realm/steward';
import { campaign } from '../realm/voivode';

// A player who does only what the storyteller suggests, at a newcomer's pace.
// Whatever the tale asks for goes through `must`, so asking for too much is an error.

const TO_READ_AND_GO = 20 * SECOND;
const TO_PLAY_A_CARD = 6 * SECOND;
const A_SITTING = 300 * SECOND;
const BETWEEN_VISITS = 6 * HOUR;

function fish({ game: { fishing }, wait }: Sandbox): void {
  if (isTooDark(fishing.read())) fishing.dispatch({ type: 'restUntilDawn' });
  const { angler } = fishing;
  wait(playCast({ ...angler, look: angler.store.getState }, { hands: attentive }).duration);
  fishing.dispatch({ type: 'closeCard' });
}

function playCards({ game: { cards }, wait }: Sandbox, isDone: () => boolean): void {
  while (!isDone()) {
    const { run } = cards.read();
    const isOver = !run || run.stage.kind === 'over';
    must(cards.dispatch(isOver ? { type: 'startRun', hero: 'ilya' } : sensibleBot(run)));
    wait(TO_PLAY_A_CARD);
  }
}

function order(sandbox: Sandbox, building: BuildingId): void {
  const { town } = sandbox.game;
  const unmet = town.building(building).next?.unmet;
  if (unmet) order(sandbox, unmet.building);
  else must(town.dispatch({ type: 'build', building }));
}

function attack({ game: { world, army } }: Sandbox, suits: (target: Mark) => boolean): void {
  const open = world.targets().filter((target) => suits(target) && target.standing.kind === 'open');
  const target = minBy(open, ({ garrison }) => headcount(garrison))?.id ?? '';
  must(world.dispatch({ type: 'send', target, soldiers: army.roster().free }));
}

function befriend({ game: { world } }: Sandbox): void {
  const friendships = world.map.neighbours.flatMap(({ id }) => world.friendship(id) ?? []);
  const closest = minBy(friendships, ({ gifts, giftsToJoin }) => giftsToJoin - gifts);
  must(world.dispatch({ type: 'sendGift', neighbour: closest?.neighbour.id ?? '' }));
}

function buyTackle({ game: { fishing } }: Sandbox): void {
  const gear = [...rodOffers(fishing.read()), ...lureOffers(fishing.read())];
  const offer = gear
    .flatMap(({ upgrades }) => [...upgrades])
    .find(({ action }) => !fishing.whyNot(action));
  must(fishing.dispatch(offer?.action ?? { type: 'upgradeRod', rod: 'hazel', part: 'line' }));
}

function attempt(sandbox: Sandbox, { id, deed, goal, progress, place }: NextStep): void {
  const { tale, mine, army, inventory } = sandbox.game;
  const isDone = (): boolean =>
    tale.steps().some((step) => step.id === id && step.status !== 'open');
  if (isOneOf(BUILDING_IDS, deed)) return order(sandbox, deed);
  if (place === 'cards') return playCards(sandbox, isDone);
  if (place === 'mine') enterMine(sandbox);

  switch (deed) {
    case 'oreDug':
      startDigging(sandbox);
      return waitUntilIdle(sandbox);
    case 'workerLevel':
      return must(mine.dispatch({ type: 'upgradeWorker', worker: 0 }));
    case 'workerHired':
      return must(mine.dispatch({ type: 'buyWorker' }));
    case 'arena':
      return playFor(sandbox, A_SITTING, isDone);
    case 'marchSent':
      return attack(sandbox, ({ kind }) => kind === 'camp');
    case 'campLevel':
      return attack(sandbox, ({ kind, level }) => kind === 'camp' && level >= goal);
    case 'castleTaken':
      return attack(sandbox, ({ kind }) => kind === 'castle');
    case 'allyWon':
      return befriend(sandbox);
    case 'tackleBought':
      return buyTackle(sandbox);
    case 'soldierTrained': {
      const count = Math.max(1, Math.min(goal - progress, army.offer('infantry').most));
      return must(army.dispatch({ type: 'recruit', troop: 'infantry', count }));
    }
    case 'chestOpened': {
      const chest = CHEST_IDS.find((kind) => !inventory.whyNot({ type: 'openChest', chest: kind }));
      return must(inventory.dispatch({ type: 'openChest', chest: chest ?? 'chest' }));
    }
    default:
      return fish(sandbox);
  }
}

/** What the town lacks comes with time, so the player tends it and comes back later. */
function clearTheWay(sandbox: Sandbox, step: NextStep): void {
  const { game, wait } = sandbox;
  const { obstacle } = step;
  if (obstacle?.kind === 'underWay') return waitUntil(sandbox, obstacle.until);
  if (obstacle?.kind === 'fishingCoins') return fish(sandbox);
  if (obstacle?.kind === 'mineCoins') {
    enterMine(sandbox);
    startDigging(sandbox);
    waitUntilIdle(sandbox);
    return void game.mine.dispatch({ type: 'collectAll' });
  }
  if (destinationOf(step) === 'fishing') fish(sandbox);
  trade(game);
  build(game);
  if (step.place === 'world' && step.deed !== 'allyWon') recruit(game);
  campaign(game, ['camp']);
  return wait(BETWEEN_VISITS);
}

/** Takes one suggestion. Returns it, or nothing once the tale is told. */
export function follow(sandbox: Sandbox): NextStep | undefined {
  const { tale } = sandbox.game;
  sandbox.wait(TO_READ_AND_GO);
  const step = tale.next();
  if (step?.status === 'ready') must(tale.dispatch({ type: 'claim', step: step.id }));
  else if (step?.obstacle) clearTheWay(sandbox, step);
  else if (step) attempt(sandbox, step);
  return step;
}
