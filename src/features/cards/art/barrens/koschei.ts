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
  repeat,
  rosette,
  scales,
  shadow,
  type Svg,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { boot, claw, fist, skull, slitEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { strands, tatters } from '../parts/textures';

const SKIN = '#D9DCC0';
const ARMOUR = '#383A48';
const GLOW = '#8FE3B0';

const coin = (x: number, y: number): Svg => detail(oval(x, y, 7, 4), palette.gold);

const cloak = (): Svg =>
  piece(
    `-30,-238 30,-244 70,-214 104,-150 ${tatters({ x: 148, y: -60 }, { x: -40, y: -16 }, 7, 20)} -48,-140`,
    palette.plum,
    each(
      [
        [80, -150],
        [104, -96],
        [64, -92],
        [30, -56],
        [76, -56],
      ] as const,
      ([x, y]) => rosette(x, y, 10, { heart: palette.plum }),
    ),
    fill('-50,-240! 20,-240! 40,-130 10,-10! -50,-10!', palette.darkRed),
    stroke('M50 -214Q90 -130 96 -56M40 -190Q56 -110 52 -40', 0.9),
    trim('28,-240 68,-211 101,-148 144,-62', 5, palette.gold),
  );

const greave = (spine: string): Svg => tapered(spine, [12, 8, 10, 6, 6], ARMOUR);

const hoard = (): Svg =>
  layers(
    piece(
      '30,0! 56,-20 88,-28 120,-16 138,0!',
      palette.gold,
      scales({ x: 30, y: -30, width: 110, height: 32 }, 4),
    ),
    coin(-72, -4),
    coin(142, -4),
    place(
      { x: 92, y: -40, turn: 10 },
      detail(
        '0,-19 11,-6 12,8 0,16 -12,8 -11,-6',
        palette.cream,
        stroke(zigzag(-14, 4, 28, 3.5), 1.4, palette.cinnabar),
      ),
      stroke('M-6 6L10 -28', 1.4, palette.stone),
      disc(10, -28, 2, GLOW, 0.8),
    ),
  );

const legs = (): Svg =>
  layers(
    hoard(),
    greave('-10,-132 -34,-82 -30,-36'),
    greave('12,-132 20,-80 34,-36'),
    disc(-33, -82, 8, palette.gold, 1.4),
    disc(20, -80, 8, palette.gold, 1.4),
    place({ x: -30, scale: 0.84, flip: true }, boot(ARMOUR)),
    place({ x: 34, scale: 0.84, flip: true }, boot(ARMOUR)),
  );

const cuirass = (): Svg =>
  layers(
    place(
      { x: -2, y: -234 },
      mirrored(
        piece(
          '0,0! 30,4! 58,-46! 38,-36! 36,-58! 20,-40! 0,-40!',
          palette.darkRed,
          stroke('M14 0L35 -50M24 0L52 -40', 1.2, palette.gold),
        ),
      ),
    ),
    piece(
      `-20,-160! 22,-160! ${tatters({ x: 42, y: -100 }, { x: -42, y: -100 }, 5, 12)}`,
      ARMOUR,
      scales({ x: -44, y: -160, width: 88, height: 62 }, 5, palette.gold),
    ),
    piece(
      '-38,-228 0,-238 38,-228 32,-190 18,-156! -16,-156! -32,-190',
      ARMOUR,
      mirrored(
        repeat(5, (index) =>
          detail(
            limb(
              `0,${index * 12 - 220} ${18 - index * 2},${index * 12 - 214} ${34 - index * 4},${index * 12 - 222}`,
              [3, 2.4],
            ),
            palette.gold,
          ),
        ),
      ),
    ),
    trim('-22,-156 0,-153 24,-156', 6, palette.gold, palette.fir),
    place({ y: -154, scale: 0.4 }, skull(GLOW)),
    stroke(oval(24, -142, 5) + 'M24 -137v20h6M24 -122h5', 2.2, palette.gold),
  );

const pauldron = (): Svg =>
  layers(
    detail('-6,-10! 6,-32! 8,-8!', palette.steel),
    piece('-18,4 -10,-12 10,-12 20,6! 0,10', palette.gold, disc(0, -2, 4, palette.fir, 0.8)),
  );

const crown = (): Svg =>
  layers(
    piece(
      '-21,0! -30,-36! -15,-18! -12,-46! -4,-20! 2,-56! 8,-20! 16,-46! 18,-18! 32,-36! 22,0!',
      palette.gold,
      shadow(box(10, -56, 26, 58)),
    ),
    trim('-23,-2 0,-5 24,-2', 4.5, palette.gold, palette.cinnabar),
    disc(2, -20, 4, GLOW, 1),
  );

const head = (): Svg =>
  place(
    { x: -10, y: -262, scale: 1.12, turn: -6 },
    piece(
      '-20,-20 0,-26 20,-18 22,2 12,14 8,30 -8,34 -15,16 -22,4',
      SKIN,
      fill(oval(-12, -4, 9, 8) + oval(8, -4, 10, 8), palette.ink, 0.8),
      stroke('M16 6q-10 2 -10 14M-20 6q6 2 7 10', 0.9),
    ),
    piece(
      '-12,28! 8,26! 4,52 -8,70 -2,92! -18,70 -14,48',
      palette.cream,
      strands({ x: -16, y: 28, width: 24, height: 60 }, -6),
    ),
    place({ x: -2, y: -4, scale: 0.68 }, mirrored(place({ x: 14 }, slitEye(GLOW)))),
    detail(
      '-13,17! 7,16! 4,25 -10,25',
      palette.cream,
      stroke('M-9 17v9M-5 17v9M-1 17v9M3 17v9M-13 21h20', 0.7),
    ),
    detail('-3,-5! -15,6 -15,15! -3,9', SKIN),
    place({ y: -18 }, crown()),
  );

const spellArm = (): Svg =>
  layers(
    tapered('-38,-222 -66,-184 -96,-196', [10, 7, 5], ARMOUR),
    trim('-86,-202 -90,-184', 4, palette.gold),
    place({ x: -96, y: -196, scale: 0.95, turn: 16 }, claw(SKIN)),
    place(
      { x: -120, y: -230 },
      detail(
        '-14,0 -14,-16! -8,-12 -2,-36! 5,-18 12,-24! 15,-4 2,12',
        GLOW,
        fill('-6,2 0,-16! 7,2 0,7', palette.cream),
      ),
    ),
    place({ x: -40, y: -226, turn: -14, flip: true }, pauldron()),
  );

const sword = (): Svg =>
  layers(
    piece(
      '-7,-16! -9,-40! -5,-50! -9,-62! -5,-74! -8,-88! 0,-116! 8,-88! 5,-74! 9,-62! 5,-50! 9,-40! 7,-16!',
      '#D5E0DC',
      shadow(box(0, -120, 10, 110)),
      stroke('M0 -20V-96', 1.4, palette.green),
    ),
    tapered('0,-12 0,18', [3.5, 3.5], palette.darkRed),
    detail('-24,-28! -12,-18 12,-18 24,-28! 16,-11 -16,-11', palette.gold),
    disc(0, 20, 6, GLOW, 1.4),
  );

const swordArm = (): Svg =>
  layers(
    tapered('38,-222 72,-204 80,-234', [10, 7, 5], ARMOUR),
    trim('70,-228 89,-226', 4, palette.gold),
    place({ x: 81, y: -240, scale: 0.92, turn: 14 }, sword(), place({ flip: true }, fist(SKIN))),
    place({ x: 40, y: -226, turn: 14 }, pauldron()),
  );

export const koschei: Figure = {
  face: { x: -10, y: -272, radius: 46 },
  parts: [
    { role: 'tail', pivot: { x: 0, y: -234 }, extent: [-51, -252, 151, -13], draw: cloak },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-81, -148, 151, 3], draw: legs },
    { role: 'body', pivot: { x: 0, y: -120 }, extent: [-63, -295, 59, -97], draw: cuirass },
    { role: 'guard', pivot: { x: -38, y: -222 }, extent: [-138, -268, -19, -173], draw: spellArm },
    { role: 'arm', pivot: { x: 38, y: -222 }, extent: [19, -346, 111, -193], draw: swordArm },
    { role: 'head', pivot: { x: -6, y: -238 }, extent: [-53, -347, 22, -156], draw: head },
  ],
};
