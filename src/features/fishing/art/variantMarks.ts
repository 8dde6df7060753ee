import { centred, disc, layers, shadow, shape, type Sheet, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { recordOf } from '@/core/collections';
import { VARIANT_IDS, type VariantId } from '../content/variants';
import { VARIANT_COLOURS } from './colours';
import { inVariant } from './recolour';

const fry = (): Svg =>
  layers(
    shape(
      '54,0! 24,-32 -8,-26 -26,-8! -52,-30! -44,0! -52,30! -26,8! -8,26 24,32',
      VARIANT_COLOURS.plain,
      {
        inside: shadow('-56,8! 10,16 56,4! 56,40! -56,40!'),
        stroke: 3,
      },
    ),
    disc(32, -5, 6, palette.ink),
  );

/** A little fish in each variant: the diary's mark for it. */
export const variantMarks: Sheet<VariantId> = recordOf(VARIANT_IDS, (variant) => ({
  bounds: centred(116, 84),
  draw: () => inVariant(fry(), variant),
}));
