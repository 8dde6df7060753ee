import { type Drawing, standing } from '@/art/kit';
import type { PlotId } from '../layout/composition';
import { sized } from '../sized';
import { archeryRange } from './archeryRange';
import { barracks } from './barracks';
import { built, type Design } from './design';
import { farm } from './farm';
import { houses } from './houses';
import { market } from './market';
import { sawmill } from './sawmill';
import { siegeWorkshop } from './siegeWorkshop';
import { smithy } from './smithy';
import { stable } from './stable';
import { storehouse } from './storehouse';

export const DESIGNS: Readonly<Record<PlotId, Design>> = {
  houses,
  farm,
  sawmill,
  smithy,
  market,
  storehouse,
  barracks,
  archeryRange,
  stable,
  siegeWorkshop,
};

/** The higher levels reach above the plot. */
const HEIGHTS = [64, 94, 94, 98, 98, 98, 108, 108, 108, 118, 136];

/** A building without the parts that move. */
export const plotDrawing = (plot: PlotId, level: number): Drawing =>
  sized(1, standing(136, HEIGHTS[level] ?? Math.max(...HEIGHTS), 12), () =>
    built(DESIGNS[plot], level),
  );
