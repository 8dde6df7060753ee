import { layers, line, nib, place, rosette, shape, type Svg, zigzag } from '@/art/kit';
import { palette } from '@/art/palette';
import { fine, itemDrawing, medium, roundedBox, star } from '@/art/items/parts';

const SHEET = { x: -28, y: -19, width: 56, height: 39 };

const seal = (): Svg =>
  shape(star(10, 9.5, 7.8), palette.cinnabar, medium) + rosette(0, 0, 6, { petals: 6 });

const folds = (): Svg =>
  layers(
    line('M-28 20L-6 0M28 20L6 0', { opacity: 0.6 }),
    line(zigzag(-27, 18, 54, 2.7), { width: nib.pattern, colour: palette.cinnabar }),
  );

export const sealedLetter = itemDrawing(() =>
  place(
    { turn: -8 },
    shape(roundedBox(SHEET, 3), palette.gold, { inside: folds() }),
    shape('M-27 -19H27L0 6Z', palette.cream, { stroke: nib.building }),
    place({ y: 3 }, seal()),
  ),
);

export const openedLetter = itemDrawing(() =>
  layers(
    shape('M-26 -6L0 -28L26 -6V20H-26Z', palette.ochre),
    shape('M-19 -22H19V18H-19Z', palette.cream, {
      stroke: nib.building,
      inside: layers(
        shape('M-14 -17h7v8h-7Z', palette.cinnabar, fine),
        line('M-3 -16H14M-3 -10H14M-14 -4H14M-8 2H8', { opacity: 0.6 }),
      ),
    }),
    shape('M-26 -6L0 12L26 -6V27H-26Z', palette.sand, {
      inside: line(zigzag(-27, 24, 54, 2.7), { width: nib.pattern, colour: palette.cinnabar }),
    }),
    place({ y: 12, scale: 0.7 }, seal()),
  ),
);
