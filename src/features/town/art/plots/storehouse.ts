import { arch, door } from '@/art/buildings/door';
import { gable } from '@/art/buildings/gable';
import { box, disc, each, layers, mirrored, place, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { barrel, crate, sack, treasure } from '@/art/realm/goods';
import { loophole, masonry, timber } from '@/art/realm/hall';
import { bit, ink, put } from '@/art/realm/parts';
import type { Design } from './design';

const padlock = (): Svg => ink('M-2 -2a2 3 0 0 1 4 0', 1.1) + bit(box(-3, -2, 6, 5), palette.gold);

/** A granary on stilts, out of the reach of mice. */
const barn = (wall: Svg, height: number): Svg =>
  layers(
    each([-25, 19], (x) => bit(box(x, -10, 6, 10), palette.darkWood)),
    place(
      { y: -9 },
      wall,
      door({ width: 21, height: 27, colour: palette.fir }),
      place({ y: -12 }, padlock()),
    ),
    put(
      { y: -9 - height, scale: 0.74 },
      gable({ width: 86, height: 42, boards: palette.gold }),
      disc(0, -16, 6, palette.ink),
    ),
    bit(box(-11, -9, 22, 4.5) + box(-14, -4.5, 28, 4.5), palette.lightWood),
  );

const wing = (wall: Svg, height: number): Svg =>
  place(
    { x: 40, y: -2 },
    wall,
    door({ width: 13, height: 18, colour: palette.fir }),
    put({ y: -height, scale: 0.45 }, gable({ width: 70, height: 36, boards: palette.gold })),
  );

const hoist = (): Svg =>
  layers(
    place(
      { y: -44 },
      bit(arch(14, 17), palette.ink),
      place({ y: 1 }, put({ scale: 0.8 }, sack())),
      bit(box(-18, 0, 36, 3), palette.cinnabar),
    ),
  );

export const storehouse: Design = {
  stages: [
    () => barn(timber(56, 35), 35) + place({ x: 38, y: 2 }, sack()),
    () => wing(timber(30, 28), 28) + barn(timber(56, 40), 40),
    () => layers(mirrored(wing(timber(30, 32), 32)), barn(timber(56, 56), 56), hoist()),
    () =>
      layers(
        mirrored(wing(masonry(32, 44), 44), place({ x: 42, y: -27 }, loophole())),
        barn(masonry(58, 62), 62),
        hoist(),
      ),
  ],
  additions: [
    () => place({ x: 26, y: 6 }, sack()),
    () => place({ x: -38, y: 6 }, barrel()) + place({ x: -25, y: 8 }, barrel()),
    () => place({ x: 54, y: 8 }, crate()),
    () => place({ x: -53, y: 8 }, crate()) + place({ x: -53, y: -4 }, sack()),
    () => put({ x: 38, y: 10, scale: 0.7 }, treasure()),
  ],
  summit: { x: 0, y: -106 },
};
