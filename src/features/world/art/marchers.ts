import { type Sheet, standing } from '@/art/kit';
import { palette } from '@/art/palette';
import { troopFigures } from '@/art/realm/troops';
import { keysOf } from '@/core/collections';
import type { Area } from '@/core/geometry';
import { TROOP_IDS, type TroopId } from '@/core/troops';
import { BANDIT_PURPLE } from './colours';

export type Side = 'ours' | 'raiders';

const COLOURS = { ours: palette.cinnabar, raiders: BANDIT_PURPLE };
const SIDES = keysOf(COLOURS);

const FRAMES: Readonly<Record<TroopId, Area>> = {
  infantry: standing(28, 54),
  archers: standing(36, 42),
  cavalry: standing(62, 70),
  siege: standing(58, 47),
};

/** Walking is two pictures, with the legs apart and together. */
export const marcherName = (side: Side, troop: TroopId, isStriding: boolean): string =>
  `${side} ${troop}${isStriding ? ' striding' : ''}`;

export const marchers: Sheet = Object.fromEntries(
  SIDES.flatMap((side) =>
    TROOP_IDS.flatMap((troop) =>
      [true, false].map((isStriding) => [
        marcherName(side, troop, isStriding),
        {
          bounds: FRAMES[troop],
          draw: () => troopFigures[troop]({ colour: COLOURS[side], stride: isStriding ? 1 : -0.2 }),
        },
      ]),
    ),
  ),
);
