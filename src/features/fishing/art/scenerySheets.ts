import type { WaterId } from '../content/waters';
import { lakes } from './waters/lakes';
import { ocean } from './waters/ocean';
import { river } from './waters/river';
import { sea } from './waters/sea';
import type { Scenery } from './waters/strips';
import { swamp } from './waters/swamp';

export const scenerySheets: Readonly<Record<WaterId, Scenery>> = {
  river,
  lakes,
  swamp,
  sea,
  ocean,
};
