import { recordOf } from '@/core/collections';
import type { Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { type PerResource, RESOURCE_IDS } from '@/core/resources';
import { QUALITIES, QUALITY_IDS } from '../../content/deposits';
import type { Deposits } from './places';

export function depositsAt(seed: string, { x, y }: Point): Deposits {
  const random = seededRandom(seed, 'deposits', Math.floor(x), Math.floor(y));
  return recordOf(RESOURCE_IDS, () => random.weighted(QUALITY_IDS, (id) => QUALITIES[id].weight));
}

export const productionPercents = (deposits: Deposits): PerResource<number> =>
  recordOf(RESOURCE_IDS, (resource) => QUALITIES[deposits[resource]].productionPercent);
