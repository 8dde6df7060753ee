import type { Bundle, NotEnoughItems } from '@/core/items';
import type { Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import { GEM_PACKS } from './content/packs';
import type { PlayerAction } from './rules/actions';
import type { MineEvent } from './rules/events';
import { strayDrops } from './rules/queries/drops';
import { nextEventAt } from './rules/queries/progress';
import { reduceMine } from './rules/reducer';
import type { MineRefusal } from './rules/refusals';
import { mineSection, type MineState, type Purchases } from './rules/state';

export interface MineNeeds {
  readonly takeItems: (items: Bundle) => Result<NotEnoughItems>;
  readonly canPostScores: () => boolean;
}

export type WhyNot = MineRefusal | NotEnoughItems;

export interface Mine extends Omit<Model<MineState, PlayerAction, MineEvent, WhyNot>, 'read'> {
  /** Coins won elsewhere in the kingdom. Between seasons they wait for the next. */
  readonly earnCoins: (amount: number) => Result<MineRefusal>;
  /** Gives the coins of packs that were paid for on a portal, each only once. */
  readonly deliverPacks: (purchases: Purchases) => void;
  readonly canPostScores: () => boolean;
}

function itemPrice(action: PlayerAction): Bundle | undefined {
  switch (action.type) {
    case 'useShovel':
      return { shovel: 1 };
    case 'useDrill':
      return { drill: 1 };
    case 'useTnt':
      return { tnt: 1 };
    case 'buyPack':
      return { gems: GEM_PACKS[action.pack].gems };
    default:
      return undefined;
  }
}

export function createMine(runtime: Runtime, { takeItems, canPostScores }: MineNeeds): Mine {
  const { store, events, links, read, dispatch } = createModel(runtime, mineSection, reduceMine);

  function perform(action: PlayerAction): Result<WhyNot> {
    if (action.type === 'claimDailyPack') return dispatch({ ...action, today: runtime.today() });
    const price = itemPrice(action);
    const paid = price && takeItems(price);
    return paid?.ok === false ? paid : dispatch(action);
  }

  // Only a loaded save can hold stray drops. A timer sweeps them, since links are not joined yet.
  const loaded = read();
  const sweepAt =
    loaded.season && strayDrops(loaded.season).length > 0 ? loaded.sinceLook.at : Infinity;
  runtime.addTimer({
    nextDue: () => (read() === loaded ? sweepAt : Infinity),
    advance: () => dispatch({ type: 'sweepStrayDrops' }),
  });

  runtime.addTimer({
    nextDue: () => nextEventAt(read()),
    advance: () => dispatch({ type: 'advance', isRanked: canPostScores() }),
  });

  return {
    store,
    events,
    links,
    canPostScores,
    earnCoins: (amount) => dispatch({ type: 'earnCoins', amount }),
    deliverPacks: (purchases) => void dispatch({ type: 'deliverPacks', purchases }),
    ...createActions(runtime, perform),
  };
}
