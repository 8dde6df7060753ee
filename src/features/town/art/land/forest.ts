import { each, layers, nib, oval, shape, type Svg } from '@/art/kit';
import { firRow } from '@/art/nature/fir';
import { type Colour, palette } from '@/art/palette';
import type { Composition } from '../layout/composition';

const BACK_TO_FRONT: readonly Colour[] = ['#4A6A62', palette.darkFir, palette.fir, palette.darkFir];

export function forest({ forest: { floor, rows }, extent, places }: Composition): Svg {
  const glade = places.cards.at;
  return layers(
    shape(floor, palette.green, { stroke: nib.prop }),
    each(rows, (row, seed) =>
      firRow({
        ...row,
        to: extent.x + extent.width,
        colour: BACK_TO_FRONT[seed],
        seed,
        stroke: seed === 0 ? nib.none : 1.1,
        gap: seed === 0 ? 0.2 : 0.28,
      }),
    ),
    shape(oval(glade.x, glade.y, 46, 11), palette.sand, { stroke: 1 }),
  );
}
