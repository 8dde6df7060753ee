import { recordOf } from '@/core/collections';
import { portraits } from '@/features/tale/art/cat';
import { destinationOf } from '@/features/tale/rules/destination';
import { PLACE_IDS, type PlaceId, type PlaceLink } from '@/features/town/places';
import { useLive } from '@/ui/services';
import { hrefOf } from '../paths';
import { useGame } from '../visit';
import { useStatus } from './useStatus';

/** The town's four signs: a badge where something waits, and the cat where the tale leads. */
export function usePlaceLinks(): Record<PlaceId, PlaceLink> {
  const { tale } = useGame();
  const status = useStatus();
  const suggested = useLive(() => {
    const step = tale.pointedAt();
    return step && destinationOf(step);
  });
  return recordOf(PLACE_IDS, (place) => ({
    href: hrefOf(place),
    badge: status[place].ready,
    pointer: place === suggested ? portraits.telling : undefined,
    flightTarget: place === 'mine' ? 'mineCoins' : undefined,
  }));
}
