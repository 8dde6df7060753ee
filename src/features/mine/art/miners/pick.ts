import { limb, line, nib, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';

/** Held at the origin, with its head to the right. */
export const pick = (): Svg =>
  shape(limb('-6,0 27,0', [1.7, 1.9]), palette.lightWood, { stroke: nib.prop }) +
  shape('17,-15! 25,-8 27.5,0 25,9 16,17! 20.5,7 21.5,0 20.5,-7', palette.steel, {
    stroke: nib.prop,
    inside: line('M21 -10Q28 0 21 11', { colour: palette.cream }),
  });
