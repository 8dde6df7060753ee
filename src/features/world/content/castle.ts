import type { Resources } from '@/core/resources';
import { DAY } from '@/core/time/units';
import type { Troops } from '@/core/troops';

interface Castle {
  readonly garrison: number;
  readonly mix: Troops;
  readonly wallPercent: number;
  readonly loot: Resources;
  readonly emptyFor: number;
  /** Each return adds less, towards twice the first garrison. After this many it is half way. */
  readonly returnsToHalfWay: number;
}

export const CASTLE: Castle = {
  garrison: 400,
  mix: { infantry: 40, archers: 30, cavalry: 20, siege: 10 },
  wallPercent: 100,
  loot: { food: 2000, wood: 2000, gold: 3000, metal: 1500 },
  emptyFor: 3 * DAY,
  returnsToHalfWay: 5,
};
