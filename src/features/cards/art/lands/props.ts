import { logWall } from '@/art/buildings/logWall';
import { stake } from '@/art/buildings/stake';
import {
  box,
  disc,
  each,
  fill,
  layers,
  limb,
  mirrored,
  oval,
  place,
  puff,
  repeat,
  rosette,
  shadow,
  type Svg,
  tube,
  union,
  zigzag,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { BONE, skull } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur, plaid } from '../parts/textures';

/** A bare, crooked tree, 250 high, that leans to the right. */
export function deadTree(colour: Colour): Svg {
  const twigs = [
    '2,-96 40,-128 56,-170 92,-186',
    '-4,-130 -34,-164 -38,-206',
    '50,-150 84,-140 108,-152',
    '8,-190 40,-214 48,-244',
    '-30,-160 -56,-166 -70,-188',
  ];
  return (
    union(
      [
        tube('0,0 8,-60 -4,-130 12,-196 2,-250', [22, 13, 10, 6, 0]),
        tube('-4,-16 -24,-4 -42,0', [10, 0]),
        tube('6,-16 26,-4 44,0', [10, 0]),
        ...twigs.map((twig) => tube(twig, [7, 4, 0])),
      ],
      colour,
      { stroke: 1.2 },
    ) + fur({ x: -6, y: -110, width: 18, height: 96 }, 0)
  );
}

/** A dead tree hung with beard moss. */
export const mossyTree = (colour: Colour): Svg =>
  layers(
    deadTree(colour),
    each(
      [
        [84, -184],
        [52, -160],
        [96, -146],
        [-52, -168],
        [36, -212],
      ] as const,
      ([x, y]) =>
        place({ x, y }, detail('-9,0 0,-3 9,0 7,34! 3,18! -1,50! -4,20! -8,30!', palette.sage)),
    ),
  );

/** The hut on hen's legs, 150 high. */
export const henHut = (): Svg =>
  layers(
    mirrored(
      union(
        [
          limb('12,-52 24,-28 14,-4', [8, 3, 3]),
          limb('14,-4 32,-2', [3, 1]),
          limb('14,-4 2,-1', [3, 1]),
        ],
        palette.gold,
        { stroke: 1.2 },
      ),
    ),
    place(
      { y: -50, turn: -4 },
      logWall({ width: 72, height: 48 }),
      detail('-40,-46! 0,-88! 40,-46!', palette.darkWood, disc(0, -62, 6, palette.gold, 1)),
      detail('-54,-42! 0,-100! 54,-42! 42,-40! 0,-84! -42,-40!', palette.moss),
      detail(box(-11, -36, 22, 24), palette.gold, stroke('M0 -36v24M-11 -24h22')),
      place({ x: 26, y: -70, scale: 0.6, turn: 35 }, flyAgaric()),
    ),
  );

/** Koschei's keep, 190 high. */
export function keep(): Svg {
  const turret = (height: number): Svg =>
    layers(
      detail(
        box(-15, -height, 30, height),
        palette.mauve,
        shadow(box(5, -height, 12, height)),
        fill(oval(0, 18 - height, 3.5, 8), palette.gold),
      ),
      detail(
        `-21,${-height}! -7,${-height - 24} 0,${-height - 58}! 7,${-height - 24} 21,${-height}!`,
        palette.plum,
      ),
    );
  return layers(
    turret(130),
    mirrored(place({ x: 30 }, turret(92))),
    detail(
      box(-56, -46, 112, 46),
      palette.mauve,
      plaid({ x: -56, y: -46, width: 112, height: 46 }, 11),
    ),
    mirrored(place({ x: 62, scale: 0.85 }, turret(72))),
    detail('-13,0! -12,-22 0,-34! 12,-22 13,0!', palette.ink),
  );
}

/** The inscribed stone at the crossroads, 80 high. */
export const waystone = (): Svg =>
  piece(
    '-38,0! -36,-48 -18,-78 12,-80 32,-52 40,0!',
    palette.stone,
    shadow('16,-84! 22,-40 14,2! 50,2! 50,-84!'),
    stroke(
      repeat(4, (row) => zigzag((row % 2) * 3 - 22, row * 10 - 54, 32, 2.5)),
      0.9,
    ),
    detail(puff({ x: -26, y: 0, radiusX: 26, radiusY: 9 }, seededRandom('waystone')), palette.moss),
  );

export const skullOnStake = (): Svg =>
  layers(stake(46, palette.darkWood), place({ y: -58, scale: 0.46 }, skull(palette.gold)));

export const lilyPond = (): Svg =>
  layers(
    detail(
      '-56,0 -30,-10 20,-11 58,-2 30,8 -24,9',
      palette.lightWater,
      stroke('M-36 2h18M22 -4h16', 1, palette.cream),
    ),
    detail(oval(-4, -1, 14, 4.5), palette.green),
    rosette(-4, -6, 7, { petal: palette.cream, heart: palette.gold }),
    detail(oval(28, 2, 8, 3), palette.green),
  );

export const oldBones = (): Svg =>
  layers(
    tapered('-26,-2 30,-4', [2.5, 2], BONE),
    repeat(4, (index) =>
      place(
        { x: index * 11 - 12, y: -2, scale: 1 - index * 0.13 },
        detail(tube('0,0 -6,-16 4,-30', [3, 2.6, 0.5]), BONE),
      ),
    ),
    place({ x: -32, y: -12, scale: 0.45, turn: -14 }, skull(palette.ink)),
  );
