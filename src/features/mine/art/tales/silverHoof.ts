import {
  disc,
  dots,
  each,
  layers,
  limb,
  nib,
  place,
  shadow,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { minerals } from '../minerals';
import { glint, prism } from '../stonework';

const COAT = palette.ochre;

const ANTLER = [
  tube('0,0 -6,-18 -20,-34 -24,-52', [3, 2.4, 0.6]),
  tube('-3,-11 7,-20 9,-30', [2, 0.5]),
  tube('-11,-25 -3,-36 -3,-46', [2, 0.5]),
  tube('-18,-32 -31,-35 -38,-44', [2, 0.5]),
];

const hoof = (x: number, y: number, colour = darken(COAT, 0.6)): Svg =>
  place({ x, y }, shape('M-3.5 -7H3.5L6 0H-4Z', colour, { stroke: nib.prop }));

const STRUCK_GEMS = [
  { x: 62, y: -12, turn: 60, colour: minerals.ruby },
  { x: 70, y: -38, turn: 30, colour: minerals.malachite },
  { x: 44, y: 0, turn: -20, colour: minerals.amethyst },
];

/** The little goat whose silver hoof strikes gems. It faces right, and is 170 high. */
export const silverHoof = (): Svg =>
  layers(
    union(
      [
        limb('-18,-56 -16,-30 -22,-22 -17,-5', [8, 3.5, 2.5]),
        limb('16,-56 18,-28 17,-5', [7, 3.2, 2.5]),
      ],
      darken(COAT, 0.2),
      { stroke: nib.prop },
    ),
    place(
      { x: 30, y: -114, turn: 26, scale: 0.9 },
      union(ANTLER, palette.sand, { stroke: nib.pattern }),
    ),
    union(
      [
        '-40,-62 -26,-78 4,-76 28,-72 28,-50 0,-44 -30,-46',
        limb('18,-66 25,-88 28,-106', [13, 9, 8]),
        '20,-110 32,-117 44,-109 55,-101 50,-95 30,-97',
        limb('-29,-58 -30,-34 -39,-24 -36,-5', [11, 4.5, 2.5]),
        limb('22,-56 44,-50 44,-30', [7, 3.6, 2.5]),
        '-38,-68! -49,-82! -34,-76',
        '23,-108! 10,-110 2,-119! 16,-119',
      ],
      COAT,
      {
        stroke: nib.building,
        inside:
          dots({ x: -28, y: -71, width: 42, height: 14 }, 8, 1.7, palette.cream) +
          shadow('M-50 -44Q0 -58 20 -46V0H-50Z'),
      },
    ),
    place({ x: 27, y: -114 }, union(ANTLER, palette.cream, { stroke: nib.pattern })),
    disc(37, -107, 2.2, palette.ink) + disc(53, -100, 2.2, palette.ink),
    hoof(-36, 0) + hoof(-17, 0) + hoof(17, 0) + hoof(44, -23, minerals.silver),
    each(STRUCK_GEMS, ({ colour, ...spot }) => place({ ...spot, scale: 0.5 }, prism(colour))),
    glint(56, -28, 7, palette.gold),
  );
