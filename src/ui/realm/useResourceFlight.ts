import { resourceDrawings } from '@/art/realm';
import { listResources, type Resources } from '@/core/resources';
import { useFlight } from '../readouts/useFlight';

const MOST_OF_A_KIND = 3;

/** Sends resources flying from the focused control to the town's counters, where those are shown. */
export function useResourceFlight(): (resources: Resources) => void {
  const fly = useFlight();
  return (resources) => {
    for (const [resource, amount] of listResources(resources)) {
      fly({
        from: document.activeElement ?? document.body,
        to: resource,
        picture: resourceDrawings[resource],
        count: Math.min(amount, MOST_OF_A_KIND),
      });
    }
  };
}
