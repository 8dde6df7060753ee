import { each, fill, layers, line, oval, place, type Svg, tube } from '@/art/kit';
import { type Colour, lighten, mix, palette } from '@/art/palette';
import type { Random } from '@/core/random';
import type { SmallOreId } from '../../content/objects';
import { minerals } from '../minerals';
import { prism } from '../stonework';
import { block, copperCube, nugget } from './smallOres';

const seam = (y: number, colour: Colour, width: number): Svg =>
  fill(
    tube(`-40,${y + 4} -14,${y - 3} 12,${y + 3} 40,${y - 4}`, [width / 2, width, width / 2]),
    colour,
  );

const CLAY = '#DB9B5F';

/** Each ore with little pattern, to rest the eye inside a field of it. */
export const PLAIN_ORES: Readonly<Record<SmallOreId, (random: Random) => Svg>> = {
  clay: (random) =>
    block(
      CLAY,
      seam(-12, lighten(CLAY, 0.25), 4) + seam(11, mix(CLAY, palette.cinnabar, 0.16), 4),
      random,
    ),
  coal: (random) =>
    block(
      minerals.coal,
      layers(
        fill('M-36 -2L-8 -6L6 -18L10 -36H-36Z', lighten(minerals.coal, 0.16)),
        fill('M-8 -6L8 12L36 8V36H-16Z', palette.ink, 0.2),
        line('M-24 -4L-8 -6L4 -16', { colour: palette.steel, opacity: 0.7 }),
      ),
      random,
      true,
    ),
  copper: (random) =>
    block(
      minerals.copperRock,
      seam(4, mix(minerals.copperRock, minerals.verdigris, 0.6), 6),
      random,
    ) + place({ x: -5, y: -2, turn: 12 }, copperCube()),
  malachite: (random) =>
    block(
      minerals.malachite,
      each([52, 42, 33, 23, 14, 6], (radius, ring) =>
        fill(
          oval(-12, -10, radius, radius * 0.85),
          mix(minerals.malachite, ring % 2 ? minerals.paleMalachite : minerals.darkMalachite, 0.28),
        ),
      ),
      random,
    ),
  silver: (random) =>
    block(
      minerals.slate,
      each([-14, 16], (y) => seam(y, lighten(minerals.slate, 0.22), 2.5)),
      random,
      true,
    ) + place({ x: -4, y: 12, turn: 18, scale: 0.9 }, prism(minerals.silver)),
  gold: (random) =>
    block(palette.darkRed, seam(2, mix(palette.darkRed, palette.gold, 0.55), 2.5), random) +
    nugget({ x: -3, y: 0 }, 10, random),
};
