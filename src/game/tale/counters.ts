import { type CounterId, RESOURCE_IDS } from '@/core/resources';
import { STARTING_CIVILIANS, STARTING_STOCK } from '@/features/town/content/balance';
import type { Town } from '@/features/town/store';
import type { Features } from '../features';

const COUNTER_IDS: readonly CounterId[] = [...RESOURCE_IDS, 'people'];

const hasChanged = (town: Town, counter: CounterId): boolean =>
  counter === 'people'
    ? town.people().civilians !== STARTING_CIVILIANS
    : town.amount(counter) !== STARTING_STOCK[counter];

/** Those not yet `known` whose amount is no longer what the town began with. */
export const changedCounters = (town: Town, known: readonly string[]): CounterId[] =>
  COUNTER_IDS.filter((counter) => !known.includes(counter) && hasChanged(town, counter));

/** A counter appears when its resource is first earned or spent, and then stays. */
export function shownCounters({ town, tale }: Pick<Features, 'town' | 'tale'>): CounterId[] {
  const { counters } = tale.read();
  return COUNTER_IDS.filter((counter) => counters.includes(counter) || hasChanged(town, counter));
}
