import { flag } from '@/art/buildings/flag';
import {
  box,
  centred,
  disc,
  type Drawing,
  fill,
  layers,
  line,
  nib,
  place,
  repeat,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';

export const BAR = { width: 46, height: 6 } as const;

const sign = (size: number, draw: () => Svg): Drawing => ({ bounds: centred(size), draw });

const cased = (path: string, colour: Colour, width: number): Svg =>
  line(path, { width: width + 2.6 }) + line(path, { colour, width });

const footprint = (): Svg =>
  fill('0,-8 3.4,-4 2.6,2! -2.6,2! -3.2,-4', palette.darkRed) +
  fill('-2.6,3.6! 2.6,3.6! 1.6,7.5 -1.6,7.5', palette.darkRed);

/** What the scene writes over the picture: levels, progress, plans and pointers. */
export const signs = {
  oreRoundel: sign(24, () => disc(0, 0, 9.5, palette.paper, nib.prop)),
  /** A padlock, for ore that nobody has the level for. */
  hardRoundel: sign(
    36,
    () =>
      cased('M-5 -6V-10a5 5 0 0 1 10 0V-6', palette.steel, 2) +
      disc(0, 0, 9.5, palette.cinnabar, nib.prop),
  ),
  workerRoundel: sign(
    26,
    () => disc(0, 0, 11, palette.gold, nib.prop) + disc(0, 0, 8.6, palette.blue),
  ),
  /** The top left one. */
  corner: sign(
    48,
    () =>
      cased('M0 17V5Q0 0 5 0H17', palette.cream, 4.6) + disc(1, 1, 4, palette.cinnabar, nib.prop),
  ),
  blocked: sign(
    40,
    () =>
      disc(0, 0, 16, palette.cream, nib.figure) +
      disc(0, 0, 13, palette.cinnabar) +
      line('M-6 -6L6 6M6 -6L-6 6', { colour: palette.cream, width: 4 }),
  ),
  /** Walking up. */
  footprints: sign(
    36,
    () =>
      disc(0, 0, 16, palette.cream, nib.building) +
      place({ x: -4.5, y: 3, turn: -8 }, footprint()) +
      place({ x: 4.5, y: -3, turn: 8 }, footprint()),
  ),
  stitch: sign(12, () => disc(0, 0, 4, palette.cream, nib.prop)),
  planFlag: sign(
    44,
    () => disc(0, 0, 20, palette.cream, nib.figure) + place({ x: -9, y: 13 }, flag()),
  ),
  barFrame: {
    bounds: centred(BAR.width + 16, 16),
    draw: () =>
      shape('M-25 -5.5H25L29 0L25 5.5H-25L-29 0Z', palette.cream, { stroke: nib.building }) +
      fill(box(-BAR.width / 2, -BAR.height / 2, BAR.width, BAR.height), palette.sand),
  },
  halo: sign(64, () =>
    layers(
      repeat(12, (ray) =>
        place(
          { turn: ray * 30 },
          fill('M-7 -19L0 -31L7 -19Z', ray % 2 ? palette.gold : palette.cinnabar),
        ),
      ),
      disc(0, 0, 23, palette.cream, nib.pattern),
    ),
  ),
  /** Points down at the origin. */
  pointer: {
    bounds: standing(48, 56),
    draw: () =>
      shape('M0 -2L-20 -28L-8 -25L-12 -52L0 -45L12 -52L8 -25L20 -28Z', palette.cream) +
      fill('M0 -9L-11 -22L-3.5 -20L-6.5 -44L0 -40L6.5 -44L3.5 -20L11 -22Z', palette.cinnabar),
  },
} satisfies Record<string, Drawing>;
