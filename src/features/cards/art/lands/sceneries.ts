import type { LandId } from '../../content/ids';
import { barrensScenery } from './barrens';
import { mireScenery } from './mire';
import type { Scenery } from './scenery';
import { thicketScenery } from './thicket';

export const sceneries: Readonly<Record<LandId, Scenery>> = {
  thicket: thicketScenery,
  mire: mireScenery,
  barrens: barrensScenery,
};
