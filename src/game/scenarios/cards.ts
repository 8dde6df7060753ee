import { minBy } from '@/core/collections';
import { must } from '@/core/result';
import type { RoomType } from '@/features/cards/content/ids';
import { type Bot, sensibleBot } from '@/features/cards/rules/bot/bots';
import type { Fight } from '@/features/cards/rules/fight/state';
import { leadsTo, type Room } from '@/features/cards/rules/map/layout';
import type { RunAction } from '@/features/cards/rules/run/actions';
import { beginRun, setupOf } from '@/features/cards/rules/run/begin';
import { reduceRun } from '@/features/cards/rules/run/reducer';
import { currentRoom, mapOf, nextRooms } from '@/features/cards/rules/run/rooms';
import type { Run } from '@/features/cards/rules/run/state';
import type { PlayerAction, RunOrder } from '@/features/cards/store';
import type { Sandbox } from '../sandbox';

// Steps that bring a sandbox's card run to a state by real play, for stories and tests.

const MOST_ACTIONS = 3000;
const MOST_SEEDS = 40;

type Options = Partial<RunOrder>;

/** Takes an action that the scenario counts on. */
export function play({ game }: Sandbox, action: PlayerAction): void {
  must(game.cards.dispatch(action), action.type);
}

export function runOf({ game }: Sandbox): Run {
  const { run } = game.cards.store.getState();
  if (!run) throw new Error('No run has begun');
  return run;
}

export function fightOf(sandbox: Sandbox): Fight {
  const { stage } = runOf(sandbox);
  if (stage.kind !== 'fight') throw new Error('There is no fight');
  return stage.fight;
}

export function startRun(sandbox: Sandbox, options: Options = {}): void {
  play(sandbox, { type: 'startRun', hero: 'ilya', seed: 'story', ...options });
}

export function startFirstFight(sandbox: Sandbox, options: Options = {}): void {
  startRun(sandbox, options);
  play(sandbox, sensibleBot(runOf(sandbox)));
}

/** Plays the fight under way to its end, which then stays on show until `leaveFight`. */
export function winFight(sandbox: Sandbox): void {
  while (!fightOf(sandbox).outcome) play(sandbox, sensibleBot(runOf(sandbox)));
  if (fightOf(sandbox).outcome === 'lost') throw new Error('The fight was lost');
}

export function loseFight(sandbox: Sandbox): void {
  while (!fightOf(sandbox).outcome) play(sandbox, { type: 'wait' });
}

/** The actions that lead a bot to the goal, if it gets there before the run is over. */
function rehearse(start: Run, bot: Bot, isGoal: (run: Run) => boolean): RunAction[] | undefined {
  const actions: RunAction[] = [];
  let run = start;
  while (!isGoal(run)) {
    if (run.stage.kind === 'over' || run.bossDefeats > 1 || actions.length > MOST_ACTIONS)
      return undefined;
    const action = bot(run);
    const result = reduceRun(run, action);
    if (!result.ok) return undefined;
    actions.push(action);
    run = result.value.state;
  }
  return actions;
}

/** Starts a run and plays it until `isGoal`, on the first seed that gets there. */
function reach(
  sandbox: Sandbox,
  isGoal: (run: Run) => boolean,
  options: Options = {},
  bot: Bot = sensibleBot,
): void {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    const tried: RunOrder = {
      hero: 'ilya',
      ...options,
      seed: `${options.seed ?? 'story'}${attempt || ''}`,
    };
    const bonuses = { upgrades: sandbox.game.cards.upgrades(), extraCard: tried.extraCard };
    const actions = rehearse(beginRun(setupOf({ ...tried, bonuses })), bot, isGoal);
    if (!actions) continue;
    startRun(sandbox, tried);
    for (const action of actions) play(sandbox, action);
    return;
  }
  throw new Error('No seed led to the goal');
}

/** A bot that takes the shortest way to a wanted room. */
const headingFor =
  (isWanted: (room: Room) => boolean): Bot =>
  (run) => {
    if (run.stage.kind !== 'map') return sensibleBot(run);
    const map = mapOf(run);
    const distances = new Map<Room, number>();
    const distance = (room: Room): number => distances.get(room) ?? Infinity;
    for (const room of map.toReversed()) {
      const onward = map.filter((next) => leadsTo(room, next)).map(distance);
      distances.set(room, isWanted(room) ? 0 : 1 + Math.min(...onward));
    }
    const room = minBy(nextRooms(run, map), distance);
    return room && distance(room) < Infinity
      ? { type: 'enterRoom', column: room.column }
      : sensibleBot(run);
  };

function reachRoomThat(
  sandbox: Sandbox,
  isWanted: (room: Room) => boolean,
  options: Options,
): void {
  const isGoal = (run: Run): boolean => {
    const { stage } = run;
    if (stage.kind === 'map' || (stage.kind === 'fight' && stage.fight.second > 0)) return false;
    const room = currentRoom(run, mapOf(run));
    return room !== undefined && isWanted(room);
  };
  reach(sandbox, isGoal, options, headingFor(isWanted));
}

/** Starts a run, and stops just inside the nearest room of this type. */
export const reachRoom = (sandbox: Sandbox, type: RoomType, options: Options = {}): void =>
  reachRoomThat(sandbox, (room) => room.type === type, options);

/** Stops at the start of a fight against at least this many. Five first stand in the second land. */
export const reachCrowd = (sandbox: Sandbox, enemies: number, options: Options = {}): void =>
  reachRoomThat(sandbox, (room) => room.enemies.length >= enemies, options);

/** Stops before the choice of one of these events. */
export const reachEvent = (sandbox: Sandbox, events: readonly string[]): void =>
  reach(
    sandbox,
    ({ stage }) => stage.kind === 'event' && events.includes(stage.event),
    {},
    headingFor(({ type }) => type === 'event' || type === 'riskyEvent'),
  );

/** `over` is a run won through all three lands. */
export const reachStage = (
  sandbox: Sandbox,
  kind: Run['stage']['kind'],
  options: Options = {},
): void =>
  reach(
    sandbox,
    ({ stage }) => stage.kind === kind && (stage.kind !== 'over' || stage.ending === 'won'),
    options,
  );
