import { recordOf } from '@/core/collections';
import { narrowRefusal } from '@/core/narrowRefusal';
import { memoise } from '@/core/memo';
import type { NotEnoughResources, Resources } from '@/core/resources';
import { type Refusal, type Result, succeed } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import {
  type Muster,
  type MusterRefusal,
  type NotEnoughPeople,
  TROOP_IDS,
  type TroopId,
  type Troops,
  troopsOf,
} from '@/core/troops';
import type { PlayerAction } from './rules/actions';
import type { ArmyEvent } from './rules/events';
import {
  enlistedIn,
  type Means,
  priceOfSoldiers,
  type RecruitOffer,
  recruitOffer,
  type Roster,
  rosterOf,
  timePerCell,
} from './rules/queries';
import { reduceArmy } from './rules/reducer';
import type { ArmyRefusal } from './rules/refusals';
import { armySection, type ArmyState, type Detachment } from './rules/state';
import { nextEventAt } from './rules/training';

export interface ArmyNeeds extends Means {
  readonly pay: (price: Resources) => Result<NotEnoughResources>;
  readonly credit: (resources: Resources) => void;
  readonly enlist: (count: number) => Result<NotEnoughPeople>;
  readonly discharge: (count: number) => void;
  readonly loseSoldiers: (count: number) => void;
  readonly setSoldiers: (count: number) => void;
}

export type WhyNot =
  Exclude<ArmyRefusal, { code: 'unknownMarch' }> | NotEnoughResources | NotEnoughPeople;

const MUSTER_CODES = ['notEnoughSoldiers', 'badAmount', 'nobodyChosen'] as const;
const PLAYER_CODES = [...MUSTER_CODES, 'nowhereToTrain', 'nobodyInTraining'] as const;

/** For other features, through `game/`. */
interface ArmyContract {
  /** Takes free soldiers for a march, and remembers its make-up. */
  readonly take: (id: number, soldiers: Muster) => Result<MusterRefusal, Troops>;
  readonly post: (id: number, post: Detachment['post']) => void;
  readonly bury: (from: number | 'garrison', fallen: Troops) => void;
  /** A count is split in proportion to the march. Whoever doesn't come home is dead. */
  readonly bringHome: (id: number, survivors: Muster) => Result<Refusal>;
  readonly setLent: (soldiers: Muster) => Result<MusterRefusal>;
  readonly hurry: (troop: TroopId, by: number) => Result<WhyNot>;
  readonly reset: () => void;
  readonly away: () => readonly Detachment[];
  readonly enlisted: () => number;
  readonly timePerCell: (troops: Troops) => number;
}

export interface Army
  extends Omit<Model<ArmyState, PlayerAction, ArmyEvent, WhyNot>, 'read'>, ArmyContract {
  readonly roster: () => Roster;
  readonly offer: (troop: TroopId) => RecruitOffer;
}

export function createArmy(runtime: Runtime, town: ArmyNeeds): Army {
  const { store, events, links, read, dispatch } = createModel(runtime, armySection, reduceArmy);
  const speeds = (): Troops => recordOf(TROOP_IDS, town.trainingSpeedPercent);

  function perform(action: PlayerAction): Result<WhyNot> {
    if (action.type !== 'recruit') return narrowRefusal(dispatch(action), PLAYER_CODES);
    const ordered = narrowRefusal(dispatch({ ...action, speeds: speeds() }), PLAYER_CODES);
    if (!ordered.ok) return ordered;
    const enlisted = town.enlist(action.count);
    return enlisted.ok ? town.pay(priceOfSoldiers(action.count)) : enlisted;
  }

  links.on('trainingCancelled', ({ count }) => {
    town.credit(priceOfSoldiers(count));
    town.discharge(count);
  });
  links.on('dismissed', ({ count }) => town.discharge(count));
  links.on('fell', ({ count }) => town.loseSoldiers(count));
  links.on('armyReset', ({ count }) => town.setSoldiers(count));

  const rosterFor = memoise(rosterOf);
  const dueFor = memoise(nextEventAt);
  runtime.addTimer({
    nextDue: () => dueFor(read()),
    advance: () => dispatch({ type: 'advance', speeds: speeds() }),
  });

  return {
    store,
    events,
    links,
    ...createActions(runtime, perform),
    roster: () => rosterFor(read()),
    offer: (troop) => recruitOffer(read(), troop, town),

    take: (id, soldiers) => {
      const result = narrowRefusal(dispatch({ type: 'take', id, soldiers }), MUSTER_CODES);
      return result.ok ? succeed(troopsOf(read().away.at(-1)?.troops)) : result;
    },
    post: (id, post) => dispatch({ type: 'post', id, post }),
    bury: (from, fallen) => dispatch({ type: 'bury', from, fallen }),
    bringHome: (id, survivors) => dispatch({ type: 'bringHome', id, survivors }),
    setLent: (soldiers) => narrowRefusal(dispatch({ type: 'setLent', soldiers }), MUSTER_CODES),
    hurry: (troop, by) =>
      narrowRefusal(dispatch({ type: 'hurry', troop, by, speeds: speeds() }), PLAYER_CODES),
    reset: () => dispatch({ type: 'reset' }),
    away: () => read().away,
    enlisted: () => enlistedIn(read()),
    timePerCell,
  };
}
