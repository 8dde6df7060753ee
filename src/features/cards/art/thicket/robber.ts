import { dots, each, layers, mirrored, oval, place, shadow, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Figure } from '../figure';
import { bastShoe, fist } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, patch, shaggy, strands, tatters } from '../parts/textures';

const BEARD = '#4A3328';

const legs = (): Svg =>
  layers(
    tapered(
      '-14,-84 -36,-62 -32,-40',
      [18, 17, 10],
      palette.blue,
      strands({ x: -56, y: -90, width: 60, height: 56 }, 0, palette.cream),
    ),
    tapered(
      '16,-84 30,-60 38,-40',
      [18, 16, 10],
      palette.blue,
      strands({ x: 0, y: -90, width: 56, height: 56 }, 8, palette.cream),
    ),
    place({ x: -33 }, bastShoe()),
    place({ x: 38 }, bastShoe()),
  );

const kaftan = (): Svg =>
  layers(
    piece(
      `-40,-164 -6,-180 34,-170 46,-140 40,-112! ${tatters({ x: 56, y: -62 }, { x: -52, y: -66 }, 6, 8)} -44,-112 -48,-138`,
      palette.ochre,
      fur({ x: -50, y: -170, width: 110, height: 100 }),
      detail(
        '-26,-176! 4,-176! -2,-110 2,-60! -24,-60! -28,-110',
        palette.cinnabar,
        dots({ x: -30, y: -170, width: 36, height: 110 }, 8, 1.2, palette.cream),
      ),
      shadow('22,-180! 28,-120 30,-56! 60,-56! 60,-180!'),
    ),
    place({ x: 24, y: -86, turn: 12 }, patch(palette.green)),
    place({ x: -38, y: -86, scale: 0.7, turn: -10 }, patch(palette.plum)),
    trim('-46,-114 -20,-106 12,-106 42,-113', 6, palette.fir, palette.gold),
    detail(oval(8, -90, 8, 10), palette.darkWood),
    stroke('M4 -99h8', 2, palette.gold),
  );

const knifeArm = (): Svg =>
  layers(
    tapered(
      '-34,-156 -56,-130 -76,-132',
      [14, 12, 9],
      palette.ochre,
      place({ x: -54, y: -134, scale: 0.7, turn: 20 }, patch(palette.blue)),
    ),
    place(
      { x: -84, y: -134, scale: 0.9, turn: -38, flip: true },
      detail('-4,-10! -5,-34 4,-52! 7,-30 5,-10!', palette.steel),
      tapered('-8,-11 8,-11', [2, 2], palette.gold),
      fist(),
    ),
  );

const head = (): Svg =>
  place(
    { x: -14, y: -186, scale: 1.08, turn: -6 },
    place({ flip: true }, face({ hair: BEARD, beard: 42, skin: '#E8B088' })),
    stroke('M-23 4L20 -17', 1.8),
    detail(oval(-14, -2, 7, 6), palette.ink),
    stroke('M-2 -7l15 -5', 3.4),
    detail('-12,15! 3,15! 0,21 -9,21', palette.cream, stroke('M-7 15v6M-2 15v6')),
    detail(oval(-9, 6, 6, 5), palette.blush),
    stroke(oval(24, 10, 5), 2.4, palette.gold),
    piece(
      '-22,-24! -14,-48 12,-54 36,-42 44,-22! 28,-30! 22,-20!',
      palette.cinnabar,
      shadow('10,-56! 16,-20! 50,-20! 50,-56!'),
    ),
    piece(shaggy('-26,-26 0,-32 26,-26 25,-16 0,-19 -25,-15', 2), palette.darkWood),
  );

const club = (): Svg =>
  layers(
    each([-46, -62, -78], (y) =>
      mirrored(detail(`6,${y - 4}! 25,${y - 5}! 6,${y + 5}!`, palette.steel)),
    ),
    tapered(
      '0,18 1,-30 0,-80',
      [4, 8, 16],
      palette.wood,
      strands({ x: -16, y: -96, width: 32, height: 100 }),
      stroke(oval(3, -60, 3, 5)),
    ),
  );

const clubArm = (): Svg =>
  layers(
    tapered(
      '32,-158 62,-156 64,-188',
      [15, 13, 9],
      palette.ochre,
      fur({ x: 20, y: -190, width: 60, height: 50 }),
    ),
    place({ x: 62, y: -196, scale: 0.9, turn: 24, flip: true }, club(), fist()),
  );

export const robber: Figure = {
  face: { x: -12, y: -192, radius: 44 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-64, -106, 54, 3], draw: legs },
    { role: 'guard', pivot: { x: -34, y: -156 }, extent: [-118, -174, -16, -113], draw: knifeArm },
    { role: 'body', pivot: { x: 0, y: -80 }, extent: [-55, -183, 59, -59], draw: kaftan },
    { role: 'arm', pivot: { x: 32, y: -158 }, extent: [13, -280, 115, -137], draw: clubArm },
    { role: 'head', pivot: { x: -10, y: -166 }, extent: [-50, -248, 34, -138], draw: head },
  ],
};
