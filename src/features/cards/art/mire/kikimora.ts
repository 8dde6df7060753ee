import {
  disc,
  dots,
  layers,
  limb,
  oval,
  place,
  rosette,
  shadow,
  type Svg,
  union,
  zigzag,
} from '@/art/kit';
import { reeds } from '@/art/nature/reeds';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { claw, fist, roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { patch, plaid, strands, tatters } from '../parts/textures';

const SKIN = '#B4BE86';

const henFoot = (): Svg =>
  layers(
    union(
      [
        limb('0,-52 5,-28 0,-5', [4, 2.6, 3]),
        ...['0,-5 -12,-6 -22,-1', '0,-4 -10,0', '0,-5 12,-1'].map((toe) => limb(toe, [3, 1])),
      ],
      palette.gold,
      { stroke: 1.3 },
    ),
    stroke('M0 -20h6M-1 -15h6M1 -25h6', 0.8),
  );

const legs = (): Svg => layers(place({ x: -12 }, henFoot()), place({ x: 22 }, henFoot()));

const dress = (): Svg =>
  layers(
    piece(
      `-24,-130 4,-152 34,-140 44,-104 ${tatters({ x: 58, y: -38 }, { x: -42, y: -36 }, 7, 11)} -26,-90`,
      palette.plum,
      dots({ x: -44, y: -150, width: 104, height: 116 }, 12, 1.6, palette.meadow),
      shadow('22,-150! 28,-90 30,-30! 64,-30! 64,-150!'),
    ),
    detail(
      `-26,-100! 8,-100! ${tatters({ x: 10, y: -52 }, { x: -36, y: -54 }, 4, 6)}`,
      palette.sand,
      stroke(zigzag(-38, -66, 52, 4), 1.4, palette.cinnabar),
      stroke('M-36 -76h48', 1.4, palette.cinnabar),
    ),
    place({ x: 34, y: -66, scale: 0.8, turn: 14 }, patch(palette.green)),
    piece(
      '-24,-134 4,-156 36,-144 46,-100! 8,-108 -24,-100!',
      palette.fir,
      plaid({ x: -26, y: -156, width: 76, height: 60 }, 9, palette.meadow),
    ),
  );

const distaffArm = (): Svg =>
  layers(
    tapered('54,-70 62,-180', [2.5, 2.5], palette.wood),
    place(
      { x: 63, y: -190, turn: 6 },
      detail('-13,18! -14,-14 0,-28! 14,-14 13,18!', palette.cinnabar, rosette(0, -10, 8)),
      detail(
        '-12,4 4,0 16,8 10,30 -2,44! -6,24',
        palette.paper,
        strands({ x: -12, y: 2, width: 28, height: 40 }),
      ),
    ),
    tapered('30,-130 46,-108 58,-120', [6, 4, 4], SKIN),
    place({ x: 58, y: -122, scale: 0.6, flip: true }, fist(SKIN)),
  );

const spindleArm = (): Svg =>
  layers(
    tapered('-16,-124 -40,-98 -62,-112', [6, 4, 3.5], SKIN),
    stroke('M-80 -108V-78', 1, palette.cinnabar),
    place(
      { x: -80, y: -54 },
      detail('0,-28! 5,0 0,28! -5,0', palette.wood),
      detail(
        oval(0, 2, 10, 13),
        palette.cinnabar,
        stroke('M-10 -4l20 4M-10 2l20 4M-10 8l20 4', 0.8, palette.cream),
      ),
    ),
    place({ x: -62, y: -112, scale: 0.72, turn: 6 }, claw(SKIN)),
  );

const head = (): Svg =>
  place(
    { x: -22, y: -152, turn: -4 },
    piece(
      '-16,-22 10,-28 30,-12 38,24 34,58! 26,36! 20,62! 12,34! 4,46! 0,10',
      palette.green,
      strands({ x: 0, y: -20, width: 40, height: 80 }, 4),
    ),
    piece('-20,-16 0,-24 18,-12 16,12 -2,24 -20,28! -18,12', SKIN),
    piece('12,-4! 40,-20! 30,2 14,10!', SKIN, stroke('M18 2l14 -12')),
    place({ x: -15, y: -7 }, roundEye(6)),
    place({ x: 1, y: -7 }, roundEye(7.5)),
    stroke('M-22 -16l10 4M-6 -13l15 -5', 2.2),
    detail('-18,13! -4,14 8,7! 2,18 -10,20', palette.darkRed),
    teeth({ x: -12, y: 14 }, { x: 2, y: 12 }, 2, 5),
    piece('-8,-5! -34,-2 -62,12! -32,8 -6,8!', SKIN),
    disc(-30, -2, 2.4, palette.moss, 0.8),
    place({ x: 10, y: -26, scale: 0.32, turn: 16 }, reeds(2)),
    detail(
      '-26,-18! -14,-30 8,-33 26,-20! 2,-20',
      palette.moss,
      stroke('M2 -21l-14 -8M2 -21v-11M2 -21l14 -6', 0.7),
    ),
    rosette(-12, -26, 8, { petal: palette.cream, heart: palette.gold }),
  );

export const kikimora: Figure = {
  face: { x: -34, y: -154, radius: 46 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-38, -59, 38, 4], draw: legs },
    { role: 'guard', pivot: { x: 30, y: -130 }, extent: [20, -220, 81, -64], draw: distaffArm },
    { role: 'body', pivot: { x: 4, y: -50 }, extent: [-45, -159, 61, -33], draw: dress },
    { role: 'arm', pivot: { x: -16, y: -124 }, extent: [-93, -135, -6, -24], draw: spindleArm },
    { role: 'head', pivot: { x: -8, y: -136 }, extent: [-86, -211, 21, -89], draw: head },
  ],
};
