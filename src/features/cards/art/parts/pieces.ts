import {
  each,
  fill,
  layers,
  limb,
  line,
  nib,
  type Outline,
  oval,
  ribs,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';

/** A large shape, with its patterns and shadow inside. */
export const piece = (outline: Outline, colour: Colour, ...inside: readonly Svg[]): Svg =>
  shape(outline, colour, { inside: layers(...inside) });

/** A small shape, in finer ink. */
export const detail = (outline: Outline, colour: Colour, ...inside: readonly Svg[]): Svg =>
  shape(outline, colour, { inside: layers(...inside), stroke: nib.prop });

export const stroke = (outline: Outline, width = 1, colour: Colour = palette.ink): Svg =>
  line(outline, { width, colour });

/** A round-ended limb along a spine. */
export const tapered = (
  spine: string,
  halfWidths: readonly number[],
  colour: Colour,
  ...inside: readonly Svg[]
): Svg => union([limb(spine, halfWidths)], colour, { inside: layers(...inside), stroke: 1.6 });

/** An embroidered band along a curve. */
export function trim(
  spine: string,
  halfWidth: number,
  colour: Colour,
  beads: Colour = palette.cinnabar,
): Svg {
  const stitches = ribs(spine, [halfWidth]).filter((_, index) => index % 2 === 1);
  return (
    detail(tube(spine, [halfWidth]), colour) +
    fill(
      each(stitches, ({ x, y }) => oval(x, y, halfWidth * 0.45)),
      beads,
    )
  );
}
