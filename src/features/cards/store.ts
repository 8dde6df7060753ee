import type { Bundle, ItemId, NotEnoughItems } from '@/core/items';
import { refuse, type Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { CardId } from './content/cards/catalog';
import { copyItemFor } from './rules/copyItems';
import { type CardsAction, type CardsEvent, type CardsRefusal, reduceCards } from './rules/reducer';
import type { RunOptions } from './rules/run/begin';
import { cardsSection, type CardsState } from './rules/state';

interface CardsNeeds {
  /** How many starting cards the town's smithy upgrades. */
  readonly upgrades: () => number;
  readonly countItem: (item: ItemId) => number;
  readonly takeItems: (items: Bundle) => Result<NotEnoughItems>;
}

export interface RunOrder extends Omit<RunOptions, 'bonuses'> {
  /** Paid for with a copy of its rarity. */
  readonly extraCard?: CardId | undefined;
}

export type PlayerAction =
  Exclude<CardsAction, { type: 'startRun' }> | ({ readonly type: 'startRun' } & RunOrder);

export type Cards = Model<CardsState, PlayerAction, CardsEvent, CardsRefusal> &
  Omit<CardsNeeds, 'takeItems'>;

export function createCards(runtime: Runtime, needs: CardsNeeds): Cards {
  const { upgrades, countItem, takeItems } = needs;
  const model = createModel(runtime, cardsSection, reduceCards);

  function perform(action: PlayerAction): Result<CardsRefusal> {
    if (action.type !== 'startRun') return model.dispatch(action);
    const { extraCard } = action;
    const started = model.dispatch({ ...action, bonuses: { upgrades: upgrades(), extraCard } });
    if (!started.ok || !extraCard) return started;
    const item = copyItemFor(extraCard);
    if (!item) return refuse({ code: 'unfitCard' });
    return takeItems({ [item]: 1 }).ok ? started : refuse({ code: 'noCopy' });
  }

  return { ...model, ...createActions(runtime, perform), upgrades, countItem };
}
