import { minBy } from '@/core/collections';
import type { March, WorldState } from './state';

export type Due =
  | { readonly kind: 'march'; readonly at: number; readonly march: March }
  | { readonly kind: 'raid'; readonly at: number }
  | { readonly kind: 'gorynych'; readonly at: number };

/** In one millisecond Gorynych comes first, then marches in the order sent, then a raid. */
export function nextDue({ marches, raid, castle }: WorldState): Due | undefined {
  const dues: Due[] = marches.map((march) => ({ kind: 'march', at: march.leg.endsAt, march }));
  if (castle.emptyUntil !== null) dues.unshift({ kind: 'gorynych', at: castle.emptyUntil });
  if (raid) dues.push({ kind: 'raid', at: raid.arrivesAt });
  return minBy(dues, ({ at }) => at);
}
