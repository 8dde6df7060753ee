import { current } from 'immer';
import type { Battles } from '@/core/battles';
import { createReducer, type Reducer, type Rule, type Turn } from '@/core/reducer';
import { isCount } from '@/core/resources';
import type { WorldAction } from './actions';
import { releaseAlly, sendGift } from './circle';
import type { WorldEvent } from './events';
import type { WorldMap } from './map/places';
import { arrive } from './marches/arrival';
import { depart } from './marches/departure';
import { stopGathering } from './marches/gathering';
import { comeHome, disband } from './marches/homecoming';
import { hurryAlong, turnBack } from './marches/road';
import { meetRaid } from './raids';
import type { WorldRefusal } from './refusals';
import { type March, newWorld, type WorldState } from './state';
import type { WorldTurn } from './turn';

type MarchRule<Action> = (
  world: WorldState,
  march: March,
  turn: WorldTurn,
  action: Action,
) => WorldRefusal | void;

function recall(world: WorldState, march: March, turn: WorldTurn): WorldRefusal | void {
  if (march.phase === 'back') return { code: 'alreadyReturning' };
  if (march.phase === 'gathering') return stopGathering(world, march, turn);
  turnBack(march, 'recalled', turn.now);
  return turn.emit({ type: 'marchRecalled', id: march.id, target: current(march.target) });
}

export function createWorldReducer(
  map: WorldMap,
  battles: Battles,
): Reducer<WorldState, WorldAction, WorldEvent, WorldRefusal> {
  const inWorld = (turn: Turn<WorldEvent>): WorldTurn => ({ ...turn, map, battles });

  const onMarch =
    <Action extends { march: number }>(
      rule: MarchRule<Action>,
    ): Rule<WorldState, Action, WorldEvent, WorldRefusal> =>
    (world, action, turn) => {
      const march =
        world.marches[current(world.marches).findIndex(({ id }) => id === action.march)];
      return march ? rule(world, march, inWorld(turn), action) : { code: 'noSuchMarch' };
    };

  return createReducer<WorldState, WorldAction, WorldEvent, WorldRefusal>({
    depart: (world, order, turn) => depart(world, order, inWorld(turn)),
    arrive: onMarch((world, march, turn, { isHungry }) => arrive(world, { march, isHungry }, turn)),
    recall: onMarch(recall),
    comeHome: onMarch(comeHome),
    disband: onMarch(disband),

    hurry: onMarch((_, march, { now }, { by }) => {
      if (!isCount(by) || by === 0) return { code: 'badAmount' };
      return march.phase === 'gathering' ? { code: 'notOnTheRoad' } : hurryAlong(march, by, now);
    }),

    meetRaid: (world, { home }, turn) => meetRaid(world, home, inWorld(turn)),
    sendGift: (world, { neighbour }, turn) => sendGift(world, neighbour, inWorld(turn)),
    releaseAlly: (world, { neighbour }, turn) => releaseAlly(world, neighbour, inWorld(turn)),

    gorynychReturns: ({ castle }, _, { emit }) => {
      castle.emptyUntil = null;
      emit({ type: 'gorynychReturned' });
    },

    grantCommander: ({ commanders }, { commander, percent }) =>
      isCount(percent) ? void (commanders[commander] = percent) : { code: 'badAmount' },

    dismissReport: ({ reports }, { report }) => {
      for (const each of reports) if (each.id === report) each.isSeen = true;
    },
    dismissAllReports: ({ reports }) => {
      for (const each of reports) each.isSeen = true;
    },
    dismissEnding: ({ castle }) => void (castle.isEndingDue = false),
    finishTutorial: (world) => void (world.isTutorialDone = true),

    // Commanders stay: they are earned elsewhere.
    reset: (world, _, { emit }) => {
      Object.assign(world, newWorld(), { commanders: world.commanders });
      emit({ type: 'worldReset' });
    },
  });
}
