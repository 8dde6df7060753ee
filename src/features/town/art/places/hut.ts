import { seededRandom } from '@/core/random';
import { logWall } from '@/art/buildings/logWall';
import { shutteredWindow } from '@/art/buildings/window';
import {
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  mirrored,
  nib,
  oval,
  place,
  puff,
  repeat,
  shape,
  standing,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { sized } from '../sized';

/** The hut rocks about this point, and the legs hang from it. */
export const HUT_HIPS = { x: 0, y: -50 };

const TOES = ['0,44 -9,47 -19,49', '0,44 -5,50 -10,54', '0,44 6,47 11,49'];

/** A hen's knee bends backward. Its origin is the hip. */
export const hutLeg = sized(1, { x: -22, y: -10, width: 42, height: 67 }, () =>
  layers(
    union(
      [limb('3,12 10,24 0,44', [4, 3.4, 2.6]), ...TOES.map((toe) => tube(toe, [2.8, 2.2, 0.4]))],
      palette.gold,
      { stroke: 1.1 },
    ),
    line(
      repeat(4, (ring) => `M${6 - ring * 2} ${27 + ring * 4}l4 1.6`),
      { width: 0.7, opacity: 0.7 },
    ),
    shape('-12,-8! -11,6 -4,17! -2,13! 4,22! 6,16! 12,20! 13,6 11,-8!', palette.ochre, {
      stroke: nib.prop,
    }),
    line('M-5 4q1 4 4 5M3 6q1 4 4 6', { width: nib.pattern, opacity: 0.6 }),
  ),
);

const cat = (): Svg =>
  layers(
    shape(limb('5,-2 12,-5 12,-13 15,-16', [1.8, 1.5]), palette.steel, { stroke: 0.9 }),
    shape(
      '-7,0! -6,-10 -4,-13! -7,-17 -6,-25! -2,-21! 2,-21! 6,-25! 7,-17 4,-13! 7,-8 7,0!',
      palette.steel,
      { stroke: 0.9 },
    ),
    fill(oval(-2.6, -17, 1.1) + oval(2.6, -17, 1.1), palette.ink),
  );

function roof(): Svg {
  const random = seededRandom('hut');
  const moss = (x: number, y: number): Svg =>
    shape(puff({ x, y, radiusX: 9, radiusY: 4, bumps: 7 }, random), palette.meadow, {
      stroke: 0.9,
    });
  return layers(
    shape('M-33 -47L0 -90L33 -47Z', palette.wood, {
      inside: line(
        repeat(9, (plank) => `M${plank * 7 - 28} -47v-44`),
        { width: 0.7, opacity: 0.6 },
      ),
      stroke: nib.prop,
    }),
    mirrored(shape(tube('4,-90 -6,-104 -13,-108', [2.6, 1]), palette.lightWood, { stroke: 1 })),
    shape(
      '0,-100! 18,-74 50,-46! 45,-35! 41,-42! 36,-37! 33,-47! 28,-46! 14,-64 0,-82! -14,-64 -28,-46! -33,-47! -36,-37! -41,-42! -45,-35! -50,-46! -18,-74',
      palette.moss,
      { stroke: 1.4 },
    ),
    each(
      [
        [-30, -61],
        [17, -74],
      ] as const,
      ([x, y]) => moss(x, y),
    ),
    disc(0, -60, 7, palette.gold, nib.prop),
    line('M0 -67v14M-7 -60h14'),
    place({ x: 31, y: -60, scale: 0.6, turn: 28 }, flyAgaric()),
  );
}

export const hut = sized(1, standing(120, 112, 6), () =>
  layers(
    logWall({ width: 62, height: 48, colour: palette.lightWood }),
    roof(),
    place({ y: -22, scale: 1.15, turn: 3 }, shutteredWindow(palette.plum)),
    shape(limb('-50,0 34,0', [3.2, 3.2]), palette.wood, { stroke: nib.prop }),
    place({ x: -44, y: -3, scale: 0.9, flip: true }, cat()),
  ),
);
