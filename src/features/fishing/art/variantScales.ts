import { centred, layers, line, shadow, shape, type Sheet, type Svg } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { VARIANT_IDS, type VariantId } from '../content/variants';
import { VARIANT_COLOURS } from './colours';
import { inVariant } from './recolour';

const scale = (): Svg =>
  shape('0,-52! 40,-18 44,22 0,50 -44,22 -40,-18', VARIANT_COLOURS.plain, {
    inside: layers(
      shadow('-50,6! 0,34 50,6! 50,60! -50,60!'),
      line('M0 -52L-22 44M0 -52L22 44', { opacity: 0.3 }),
    ),
    stroke: 3,
  });

/** One fish scale in each variant: the diary's mark for it. */
export const variantScales: Sheet<VariantId> = recordOf(VARIANT_IDS, (variant) => ({
  bounds: centred(112),
  draw: () => inVariant(scale(), variant),
}));
