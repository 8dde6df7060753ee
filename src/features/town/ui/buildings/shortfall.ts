import { listResources, type PerResource, type ResourceId, type Resources } from '@/core/resources';
import { HOUR } from '@/core/time/units';
import type { Stock } from '../../rules/queries/economy';

interface Shortfall {
  readonly lacking: readonly ResourceId[];
  /** At today's rates. None if nothing is lacking, or if waiting won't help. */
  readonly wait: number | undefined;
}

export function shortfallOf(price: Resources, stocks: PerResource<Stock>): Shortfall {
  const short = listResources(price).filter(([id, needed]) => needed > stocks[id].amount);
  const waits = short.map(([id, needed]) => {
    const { amount, capacity, perHour } = stocks[id];
    return perHour > 0 && needed <= capacity ? ((needed - amount) / perHour) * HOUR : Infinity;
  });
  const wait = Math.max(...waits);
  return { lacking: short.map(([id]) => id), wait: Number.isFinite(wait) ? wait : undefined };
}
