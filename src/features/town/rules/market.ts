import type { Turn } from '@/core/reducer';
import { isCount, type ResourceId } from '@/core/resources';
import { EXCHANGE_PERCENT } from '../content/levels';
import type { Exchange } from './actions';
import type { TownEvent } from './events';
import { atLevel, capacityOf, levelOf } from './rates';
import type { TownRefusal } from './refusals';
import type { TownState } from './state';
import { amountOf, credit, pay } from './stock';

export interface MarketOffer {
  /** What 100 given brings. */
  readonly percent: number;
  /** The least and the most that can be given. With `most` below `least`, nothing can. */
  readonly least: number;
  readonly most: number;
  readonly gets: (amount: number) => number;
}

const roomFor = (town: TownState, resource: ResourceId): number =>
  Math.max(0, capacityOf(town) - amountOf(town, resource));

export function marketOffer(town: TownState, give: ResourceId, get: ResourceId): MarketOffer {
  const percent = atLevel(EXCHANGE_PERCENT, Math.max(1, levelOf(town, 'market')));
  return {
    percent,
    least: Math.ceil(100 / percent),
    most: Math.min(amountOf(town, give), Math.ceil((roomFor(town, get) * 100) / percent)),
    gets: (amount) => Math.floor((amount * percent) / 100),
  };
}

export function exchange(
  town: TownState,
  { give, get, amount }: Exchange,
  { emit }: Turn<TownEvent>,
): TownRefusal | undefined {
  if (give === get) return { code: 'sameResource' };
  if (!isCount(amount)) return { code: 'badAmount' };
  const { least, gets } = marketOffer(town, give, get);
  if (amount < least) return { code: 'tooLittleToExchange', least };
  const [gave, got] = [{ [give]: amount }, { [get]: gets(amount) }];
  const refusal = pay(town, gave);
  if (refusal) return refusal;
  const room = roomFor(town, get);
  if (gets(amount) > room) return { code: 'noRoomInStorehouse', room };
  credit(town, got);
  emit({ type: 'exchanged', gave, got });
  return undefined;
}
