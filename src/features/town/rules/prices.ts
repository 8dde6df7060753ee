import { mapResources, type Resources } from '@/core/resources';
import { SECOND } from '@/core/time/units';
import { BLUEPRINT_PERCENT, type BlueprintId } from '../content/balance';
import {
  type BuildingId,
  BUILDINGS,
  PRICE_GROWTH,
  PRICE_STEP,
  TIME_GROWTH,
} from '../content/buildings';

export function priceOf(building: BuildingId, level: number, blueprint?: BlueprintId): Resources {
  const percent = 100 - (blueprint ? BLUEPRINT_PERCENT[blueprint] : 0);
  return mapResources(BUILDINGS[building].price, (first) => {
    const whole = PRICE_STEP * Math.round((first * PRICE_GROWTH ** (level - 1)) / PRICE_STEP);
    return Math.ceil((whole * percent) / 100);
  });
}

export const buildingTime = (building: BuildingId, level: number): number =>
  SECOND * Math.round((BUILDINGS[building].time * TIME_GROWTH ** (level - 1)) / SECOND);
