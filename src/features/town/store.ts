import type { Bundle, NotEnoughItems } from '@/core/items';
import { narrowRefusal } from '@/core/narrowRefusal';
import { memoise, memoiseLatest } from '@/core/memo';
import {
  mapResources,
  type NotEnoughResources,
  type PerResource,
  type ResourceId,
  type Resources,
} from '@/core/resources';
import type { Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { NotEnoughPeople, TroopId } from '@/core/troops';
import type { BlueprintId } from './content/balance';
import { type BuildingId, TRAINER_OF } from './content/buildings';
import { TRAINING_SPEED_PERCENT, WALL_BONUS_PERCENT } from './content/levels';
import type { PlayerAction } from './rules/actions';
import type { TownEvent } from './rules/events';
import { type MarketOffer, marketOffer } from './rules/market';
import { type BuildingFacts, buildingFacts, queueOf, type Work } from './rules/queries/buildings';
import {
  type Hunger,
  hungerOf,
  type People,
  peopleOf,
  type Stock,
  stocksOf,
} from './rules/queries/economy';
import { atLevel, isHungry, levelOf } from './rules/rates';
import { reduceTown } from './rules/reducer';
import type { TownRefusal } from './rules/refusals';
import { type Founding, townSection, type TownState } from './rules/state';
import { amountOf } from './rules/stock';
import { nextEventAt, townAt } from './rules/time';
import { toPerHour } from './rules/units';

export interface TownNeeds extends Founding {
  readonly takeItems: (items: Bundle) => Result<NotEnoughItems>;
}

export type WhyNot = TownRefusal | NotEnoughItems;

/** Each answers for the present moment. */
interface TownQueries {
  readonly amount: (resource: ResourceId) => number;
  readonly stocks: () => PerResource<Stock>;
  /** What this source adds to production, an hour. */
  readonly bonus: (source: string) => Resources;
  readonly people: () => People;
  readonly hunger: () => Hunger;
  /** Now, or at a later moment if the player does nothing. */
  readonly isHungry: (at?: number) => boolean;
  readonly level: (building: BuildingId) => number;
  readonly building: (building: BuildingId, blueprint?: BlueprintId) => BuildingFacts;
  readonly queue: () => Work[];
  readonly market: (give: ResourceId, get: ResourceId) => MarketOffer;
  /** Zero until the troop's building stands. */
  readonly trainingSpeedPercent: (troop: TroopId) => number;
  readonly wallPercent: (at?: number) => number;
}

/** For other features, through `game/`. */
interface TownContract {
  readonly pay: (price: Resources) => Result<NotEnoughResources>;
  readonly credit: (resources: Resources) => void;
  /** Replaces what this source adds to production, to a tenth an hour. */
  readonly setBonus: (source: string, perHour: Resources) => void;
  /** Takes time off the building queue, from its head on. */
  readonly hurry: (by: number) => Result<TownRefusal>;
  readonly enlist: (count: number) => Result<NotEnoughPeople>;
  readonly discharge: (count: number) => void;
  readonly loseSoldiers: (count: number) => void;
  readonly setSoldiers: (count: number) => void;
}

export interface Town
  extends
    Omit<Model<TownState, PlayerAction, TownEvent, WhyNot>, 'read'>,
    TownQueries,
    TownContract {}

export function createTown(runtime: Runtime, needs: TownNeeds): Town {
  const { store, events, links, read, dispatch } = createModel(
    runtime,
    townSection(needs),
    reduceTown,
  );
  // Each tick asks many times for the present, and for the hour of a raid.
  const [present, future] = [memoiseLatest(townAt), memoiseLatest(townAt)];
  const at = (moment?: number): TownState =>
    moment === undefined ? present(read(), runtime.now()) : future(read(), moment);

  function perform(action: PlayerAction): Result<WhyNot> {
    const result = dispatch(action);
    if (!result.ok || action.type !== 'build' || !action.blueprint) return result;
    return needs.takeItems({ [action.blueprint]: 1 });
  }

  const dueFor = memoise(nextEventAt);
  runtime.addTimer({ nextDue: () => dueFor(read()), advance: () => dispatch({ type: 'advance' }) });

  return {
    store,
    events,
    links,
    ...createActions(runtime, perform),

    amount: (resource) => amountOf(at(), resource),
    stocks: () => stocksOf(at()),
    bonus: (source) => mapResources(read().bonuses[source] ?? {}, toPerHour),
    people: () => peopleOf(at()),
    hunger: () => hungerOf(at()),
    isHungry: (moment) => isHungry(at(moment)),
    level: (building) => levelOf(read(), building),
    building: (building, blueprint) => buildingFacts(read(), building, blueprint),
    queue: () => queueOf(read()),
    market: (give, get) => marketOffer(at(), give, get),
    trainingSpeedPercent: (troop) =>
      atLevel(TRAINING_SPEED_PERCENT, levelOf(read(), TRAINER_OF[troop])),
    wallPercent: (moment) => atLevel(WALL_BONUS_PERCENT, levelOf(at(moment), 'walls')),

    pay: (price) => narrowRefusal(dispatch({ type: 'pay', price }), ['notEnoughResources']),
    credit: (resources) => dispatch({ type: 'credit', resources }),
    setBonus: (source, perHour) => dispatch({ type: 'setBonus', source, perHour }),
    hurry: (by) => dispatch({ type: 'hurry', by }),
    enlist: (count) => narrowRefusal(dispatch({ type: 'enlist', count }), ['notEnoughPeople']),
    discharge: (count) => dispatch({ type: 'discharge', count }),
    loseSoldiers: (count) => dispatch({ type: 'loseSoldiers', count }),
    setSoldiers: (count) => dispatch({ type: 'setSoldiers', count }),
  };
}
