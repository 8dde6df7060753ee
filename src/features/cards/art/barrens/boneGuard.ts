import {
  disc,
  dots,
  fill,
  layers,
  limb,
  mirrored,
  oval,
  place,
  repeat,
  scales,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { BONE, boot, fist, plume, skull } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { tatters } from '../parts/textures';

const RUST = '#9A5B38';

const shin = (spine: string): Svg => tapered(spine, [6, 3.5, 7, 3.5, 4], BONE);

const legs = (): Svg =>
  layers(
    shin('-10,-92 -30,-62 -26,-34'),
    shin('14,-92 24,-58 38,-34'),
    place({ x: -26, scale: 0.74, flip: true }, boot(palette.plum)),
    place({ x: 38, scale: 0.74, flip: true }, boot(palette.plum)),
  );

const rags = (): Svg =>
  piece(
    `8,-172 36,-164 56,-120 ${tatters({ x: 74, y: -62 }, { x: 14, y: -70 }, 4, 14)}`,
    palette.darkRed,
    stroke('M30 -150q14 40 18 76', 0.8),
    fill(oval(52, -96, 4, 6), palette.ink),
  );

const ribcage = (): Svg =>
  layers(
    tapered('2,-170 4,-110', [4, 4], BONE),
    piece('-26,-164 2,-170 28,-164 26,-136 14,-122 -14,-122 -24,-136', palette.ink),
    mirrored(
      repeat(4, (index) =>
        detail(
          limb(
            `0,${index * 10 - 162} ${16 - index},${index * 10 - 157} ${27 - index * 3},${index * 10 - 162}`,
            [3, 3],
          ),
          BONE,
        ),
      ),
    ),
    detail(limb('0,-166 0,-134', [4, 2.5]), BONE),
    piece(
      `-22,-112! 26,-112! ${tatters({ x: 38, y: -74 }, { x: -34, y: -74 }, 5, 8)}`,
      palette.stone,
      scales({ x: -36, y: -112, width: 76, height: 40 }, 4),
      fill(oval(18, -88, 12, 8), RUST, 0.7),
    ),
    trim('-24,-112 2,-109 28,-112', 5, palette.darkWood, palette.steel),
  );

const head = (): Svg =>
  place(
    { x: -6, y: -190, scale: 1.08, turn: -6 },
    piece(
      '10,-14! 26,-14! 30,20! 14,16!',
      palette.stone,
      scales({ x: 8, y: -14, width: 26, height: 36 }, 3),
    ),
    skull('#7FE0E0'),
    piece(
      'M-23 -12C-26 -36 -5 -38 2 -58C6 -38 27 -36 24 -12Z',
      palette.steel,
      fill(oval(14, -22, 10, 8), RUST, 0.8),
      stroke('M-8 -38l5 8l-4 6'),
    ),
    trim('-25,-12 0,-15 26,-12', 3.5, RUST, palette.gold),
    place({ x: 2, y: -56, scale: 0.5, turn: 70 }, plume(60, palette.darkRed, palette.ink)),
  );

const shield = (): Svg =>
  layers(
    tapered('-26,-160 -46,-130', [5, 4], BONE),
    place(
      { x: -48, y: -116, turn: 8 },
      piece(
        oval(0, 0, 33, 40),
        palette.steel,
        dots({ x: -36, y: -42, width: 72, height: 84 }, 8, 1, palette.ink),
      ),
      detail(
        oval(0, 0, 27, 34),
        palette.abyss,
        repeat(6, (index) => place({ turn: index * 60 }, fill('0,0! 4,-22 22,-36! 16,-16', BONE))),
      ),
      disc(0, 0, 8, RUST, 1.4),
      stroke('M8 -39l-4 12l6 6', 1.6),
    ),
  );

const axeArm = (): Svg =>
  layers(
    place(
      { x: 58, y: -188, turn: 14 },
      tapered('0,44 0,-62', [2.8, 2.8], palette.darkWood),
      piece(
        '2,-52! -12,-54 -22,-70! -34,-44 -26,-16! -14,-34 2,-36!',
        palette.steel,
        fill(oval(-10, -46, 8, 6), RUST, 0.8),
        stroke('M-22 -62q-9 20 -3 38', 1.4, palette.cream),
      ),
    ),
    shin('28,-160 54,-154 58,-184'),
    place({ x: 58, y: -188, scale: 0.75, turn: 14, flip: true }, fist(BONE)),
    piece('14,-168 32,-174 44,-158! 22,-152!', palette.steel, disc(30, -163, 2, palette.gold)),
  );

export const boneGuard: Figure = {
  face: { x: -6, y: -198, radius: 42 },
  parts: [
    { role: 'tail', pivot: { x: 14, y: -168 }, extent: [4, -182, 77, -59], draw: rags },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-55, -102, 52, 3], draw: legs },
    { role: 'body', pivot: { x: 2, y: -90 }, extent: [-37, -178, 41, -71], draw: ribcage },
    { role: 'arm', pivot: { x: 28, y: -160 }, extent: [11, -264, 80, -139], draw: axeArm },
    { role: 'head', pivot: { x: -2, y: -168 }, extent: [-38, -268, 31, -155], draw: head },
    { role: 'guard', pivot: { x: -26, y: -160 }, extent: [-84, -169, -12, -73], draw: shield },
  ],
};
