import { itemDrawings } from '@/art/items';
import type { Bundle } from '@/core/items';
import { useFlight } from '../readouts/useFlight';
import { itemsIn } from './itemsIn';

const MOST_OF_A_KIND = 3;

/** Sends items flying to the inventory's button: each from its tile in `from`, if it has one. */
export function useBundleFlight(): (items: Bundle, from: Element) => void {
  const fly = useFlight();
  return (items, from) => {
    for (const { item, count } of itemsIn(items)) {
      fly({
        from: from.querySelector(`[data-item="${item}"]`) ?? from,
        to: 'inventory',
        picture: itemDrawings[item],
        count: Math.min(count, MOST_OF_A_KIND),
      });
    }
  };
}
