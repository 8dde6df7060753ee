import { minBy } from '@/core/collections';
import type { Random } from '@/core/random';
import { EVENTS, isEventId } from '../../content/events';
import type { RoomType } from '../../content/ids';
import { type LandMap, leadsTo, type Room } from '../map/layout';
import type { RunAction } from '../run/actions';
import { restHealing } from '../run/perks';
import { reduceRun } from '../run/reducer';
import { mapOf, nextRooms } from '../run/rooms';
import type { Run } from '../run/state';
import { appeal, cardFor, choiceWorth, copyWorth } from './drafting';
import { optionsIn } from './options';
import { bestMove } from './tactics';

/** Answers with an action that the rules accept. */
export type Bot = (run: Run) => RunAction;

function firstAllowed(run: Run, actions: readonly RunAction[]): RunAction {
  const action = actions.find((one) => reduceRun(run, one).ok);
  if (!action) throw new Error(`There is nothing to do at the ${run.stage.kind}`);
  return action;
}

export const randomBot =
  (random: Random): Bot =>
  (run) =>
    firstAllowed(run, random.shuffled(optionsIn(run)));

const ROOMS_AHEAD = 3;
const HEALTHY = 0.7;
const RICH = 110;
/** In the same rough points as `appeal`. */
const WORTH = { relic: 12, removal: 4, purchase: -3, upgradeInHp: 20 };

function roomWorth({ hp, maxHp, money }: Run, type: RoomType): number {
  const isHealthy = hp > maxHp * HEALTHY;
  const worth: Partial<Record<RoomType, number>> = {
    fight: isHealthy ? 2 : -1,
    elite: isHealthy ? 3 : -8,
    event: 2,
    riskyEvent: 1,
    merchant: money > RICH ? 4 : 0,
    enchanter: money > RICH ? 3 : 0,
  };
  return worth[type] ?? 0;
}

function pathWorth(run: Run, map: LandMap, room: Room, depth: number): number {
  const onward = depth > 1 ? map.filter((next) => leadsTo(room, next)) : [];
  const best = Math.max(...onward.map((next) => pathWorth(run, map, next, depth - 1)));
  return roomWorth(run, room.type) + (onward.length > 0 ? best / 2 : 0);
}

/** Walking on is worth 0. */
function actionWorth(run: Run, action: RunAction): number {
  const { stage, deck } = run;
  switch (action.type) {
    case 'takeCard':
    case 'buyCard': {
      const card = 'cards' in stage ? stage.cards[action.index] : undefined;
      return card ? appeal(run, card) + (action.type === 'buyCard' ? WORTH.purchase : 0) : -1;
    }
    case 'choose':
      return stage.kind === 'event' && isEventId(stage.event)
        ? choiceWorth(run, EVENTS[stage.event][action.choice])
        : -1;
    case 'pickCard':
      return stage.kind === 'pick' && cardFor(run, stage.work)?.id === action.copy ? 1 : -1;
    case 'upgradeCard':
      return cardFor(run, 'upgrade')?.id === action.copy ? WORTH.upgradeInHp : -1;
    case 'rest':
      return restHealing(run);
    case 'removeCard': {
      const card = cardFor(run, 'remove');
      return card?.id === action.copy ? WORTH.removal - Math.min(0, copyWorth(card)) : -1;
    }
    case 'buyRelic':
      return WORTH.relic;
    case 'enchant': {
      const card = deck.find(({ id }) => id === action.copy);
      const enchantment = (stage.kind === 'enchanter' && stage.offers[action.index]) || null;
      return card ? copyWorth({ ...card, enchantment }) - copyWorth(card) : -1;
    }
    default:
      return 0;
  }
}

/** Looks ahead in fights, drafts by rough worth, and always presses on. */
export const sensibleBot: Bot = (run) => {
  const { stage } = run;
  if (stage.kind === 'fight')
    return stage.fight.outcome ? { type: 'leaveFight' } : bestMove(stage.fight);
  if (stage.kind === 'map') {
    const map = mapOf(run);
    const room = minBy(nextRooms(run, map), (next) => -pathWorth(run, map, next, ROOMS_AHEAD));
    if (room) return { type: 'enterRoom', column: room.column };
  }
  const ranked = optionsIn(run)
    .map((action) => ({ action, worth: actionWorth(run, action) }))
    .toSorted((one, other) => other.worth - one.worth);
  return firstAllowed(
    run,
    ranked.map(({ action }) => action),
  );
};
