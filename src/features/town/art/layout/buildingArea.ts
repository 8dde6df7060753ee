import { type Area, contains, type Point } from '@/core/geometry';
import { BUILDING_IDS, type BuildingId } from '../../content/buildings';
import type { Composition } from './composition';

const PLOT = { width: 110, height: 95, apron: 6 };

/** Where a tap finds the building. A plot gives up its top to any plot that stands behind it. */
export function buildingArea({ plots, wallsArea }: Composition, building: BuildingId): Area {
  if (building === 'walls') return wallsArea;
  const { x, y } = plots[building];
  const isBehind = (other: Point): boolean => other.y < y && Math.abs(other.x - x) < PLOT.width;
  const fronts = Object.values(plots)
    .filter(isBehind)
    .map((other) => other.y + PLOT.apron);
  const top = Math.max(y - PLOT.height, ...fronts);
  return { x: x - PLOT.width / 2, y: top, width: PLOT.width, height: y + PLOT.apron - top };
}

export const buildingAt = (composition: Composition, point: Point): BuildingId | undefined =>
  BUILDING_IDS.find((building) => contains(buildingArea(composition, building), point));
