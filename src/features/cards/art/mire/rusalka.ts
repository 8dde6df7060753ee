import {
  disc,
  each,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  scales,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Figure } from '../figure';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { strands, tatters } from '../parts/textures';

const SKIN = '#DDE6CF';
const HAIR = '#4F9472';

const boulder = (): Svg =>
  layers(
    detail(oval(4, -4, 78, 8), palette.lightWater, stroke('M-60 -3h20M44 -2h24', 1, palette.cream)),
    place({ x: 10, y: -4, scale: 2 }, place({ stretch: 1.4 }, rock())),
    place(
      { x: -52, y: -4 },
      detail(oval(0, 0, 16, 4), palette.green),
      rosette(0, -6, 8, { petal: palette.cream, heart: palette.gold }),
    ),
  );

const hair = (): Svg =>
  piece(
    '-22,-186 2,-200 26,-184 40,-150 62,-112 60,-68! 50,-86! 42,-56! 32,-84! 4,-100 -14,-140',
    HAIR,
    strands({ x: -10, y: -196, width: 74, height: 136 }, 14, palette.cream),
  );

const fin = (): Svg =>
  place(
    { x: 70, y: -52, turn: 24 },
    mirrored(
      piece(
        '0,6! -2,-14 8,-34 26,-44! 20,-26 22,-14! 10,-6',
        palette.lightWater,
        stroke('M2 0Q6 -24 22 -40M4 0Q12 -14 20 -18', 0.8),
      ),
    ),
  );

const fishTail = (): Svg =>
  tapered(
    '6,-80 -26,-62 -24,-30 20,-18 56,-28 70,-52',
    [21, 20, 14, 9, 4],
    palette.water,
    scales({ x: -52, y: -100, width: 130, height: 100 }, 5, palette.cream),
  );

const shift = (): Svg =>
  layers(
    fishTail(),
    piece(
      `-20,-144 0,-150 20,-142 16,-112! ${tatters({ x: 30, y: -70 }, { x: -26, y: -80 }, 5, 6)} -14,-112! -22,-128`,
      palette.cream,
      stroke('M-4 -108l-6 28M6 -108l6 32', 0.8),
      shadow('8,-150! 10,-66! 36,-66! 36,-150!'),
    ),
    trim('-15,-111 0,-109 17,-111', 3, palette.green, palette.cream),
    trim('-14,-146 -2,-136 12,-146', 3, palette.cinnabar, palette.cream),
  );

const head = (): Svg =>
  place(
    { x: -4, y: -170, scale: 0.92, turn: 7 },
    place({ flip: true }, face({ hair: HAIR, hairstyle: 'parted', skin: SKIN })),
    detail(
      tube('-20,-12 -27,14 -22,40 -30,66', [4, 7, 5, 0]),
      HAIR,
      strands({ x: -34, y: -10, width: 20, height: 76 }, -4, palette.cream),
    ),
    trim('-25,-17 -12,-27 6,-29 25,-18', 3.5, palette.fir, palette.moss),
    each(
      [
        [-20, -22],
        [0, -30],
        [21, -21],
      ] as const,
      ([x, y]) => rosette(x, y, 9, { petal: palette.cream, heart: palette.gold }),
    ),
  );

const comb = (): Svg =>
  layers(
    detail('-16,0! -14,-12 0,-19 14,-12 16,0!', palette.gold, disc(0, -9, 3.5, palette.cinnabar)),
    stroke(
      repeat(7, (index) => `M${index * 5 - 15} 0v13`),
      2,
      palette.ochre,
    ),
  );

const combArm = (): Svg =>
  layers(
    tapered('-18,-138 -46,-132 -54,-162', [7, 6, 4.5], SKIN),
    tapered('-18,-138 -36,-132', [9, 10], palette.cream),
    place({ x: -52, y: -178, turn: -50 }, comb()),
    disc(-55, -167, 6, SKIN, 1.4),
  );

const restingArm = (): Svg =>
  layers(
    tapered('18,-136 28,-104 0,-88', [7, 6, 4.5], SKIN),
    tapered('17,-137 25,-120', [9, 10], palette.cream),
    detail('4,-92 -10,-92 -18,-82! 2,-83', SKIN),
  );

const body = (): Svg => layers(shift(), restingArm());

export const rusalka: Figure = {
  face: { x: -4, y: -172, radius: 38 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-76, -80, 84, 6], draw: boulder },
    { role: 'tail', pivot: { x: 68, y: -48 }, extent: [53, -106, 114, -44], draw: fin },
    { role: 'body', pivot: { x: 0, y: -60 }, extent: [-25, -203, 66, -53], draw: hair },
    { role: 'body', pivot: { x: 0, y: -60 }, extent: [-53, -153, 78, -2], draw: body },
    { role: 'arm', pivot: { x: -18, y: -138 }, extent: [-73, -199, -5, -118], draw: combArm },
    { role: 'head', pivot: { x: -2, y: -148 }, extent: [-41, -208, 28, -111], draw: head },
  ],
};
