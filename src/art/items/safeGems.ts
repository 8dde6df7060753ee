import { disc, layers, line, mirrored, nib, place, repeat, shadow, shape, type Svg } from '../kit';
import { palette } from '../palette';
import { emerald, gem } from './gems';
import { iron, itemDrawing, medium, roundedBox } from './parts';

const lattice = (): Svg =>
  line(
    repeat(12, (index) => `M${index * 9 - 68} -20l50 50M${index * 9 - 31} -20l-50 50`),
    {
      colour: palette.steel,
      opacity: 0.6,
    },
  );

const hoop = (y: number, half: number): Svg =>
  shape(roundedBox({ x: -half, y, width: half * 2, height: 5 }, 1.5), palette.steel, {
    ...medium,
    inside: repeat(half / 3, (index) => disc(index * 6 - half + 3, y + 2.5, 0.8, palette.ink)),
  });

/** A hip-roofed iron casket, the kind called a teremok. */
export const safeGems = itemDrawing(() =>
  layers(
    shape('M-8 -20a8 9.5 0 0 1 16 0h-3.4a4.6 6 0 0 0 -9.2 0Z', palette.steel, medium),
    mirrored(disc(16, 27, 3.4, iron, nib.prop)),
    shape('M-11 -19H11L22 -6V25H-22V-6Z', palette.blue, {
      inside: lattice() + shadow('M7 -19H23V25H16V-6Z'),
    }),
    hoop(-22, 12),
    hoop(-9, 24),
    hoop(21, 24),
    disc(0, 8, 14, palette.cream, nib.building),
    place({ y: 8.4, scale: 0.45 }, gem(emerald, nib.prop)),
  ),
);
