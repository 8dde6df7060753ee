import {
  across,
  disc,
  each,
  fill,
  layers,
  place,
  polyline,
  repeat,
  ribs,
  scales,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { toDegrees } from '@/core/geometry';
import type { Figure } from '../figure';
import { slitEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';

const HIDE = '#C4472A';
const BELLY = palette.lowSky;

const hide = (): Svg => scales({ x: -170, y: -310, width: 340, height: 310 }, 5.5);

function dragonHead(gape: number): Svg {
  const jaw = layers(
    teeth({ x: -40, y: 1 }, { x: -12, y: -2 }, 4, -7),
    piece(
      '2,-6! -44,0! -40,8 -10,15 12,8',
      HIDE,
      fill('-44,6! -10,11 12,6! 12,20! -44,20!', BELLY),
    ),
    detail(tube('-8,-5 -30,-8 -46,-4 -60,-11', [3, 2, 0]), palette.darkRed),
  );
  return layers(
    detail(tube('8,-14 28,-32 48,-34', [6, 4, 0]), palette.cream),
    detail('14,-10! 44,-14! 32,-3! 46,8! 29,9! 34,24! 10,14!', palette.gold),
    place({ x: 4, y: 6, turn: -22 * gape }, jaw),
    teeth({ x: -47, y: 2 }, { x: -12, y: 5 }, 4, 8),
    piece(
      '20,0 14,-17 -4,-22 -20,-13 -38,-12 -48,-19 -56,-10 -50,3! -24,5 -4,7! 8,15',
      HIDE,
      scales({ x: 2, y: -22, width: 24, height: 40 }, 3.5),
    ),
    place({ x: -7, y: -10, scale: 0.9 }, slitEye()),
    stroke('M-49 -9q3 -5 6 0', 1.6),
  );
}

function neck(spine: string, halfWidths: readonly number[]): Svg {
  const crest = ribs(spine, halfWidths).filter((_, index) => index > 2 && index % 2 === 0);
  const plates = each(ribs(spine, halfWidths), (rib) => polyline([rib, across(rib, -1)]));
  return layers(
    each(crest, (rib) =>
      place(
        { ...across(rib, 0.9), turn: toDegrees(rib.angle) },
        detail('-8,0! -7,15! 8,0!', palette.gold),
      ),
    ),
    tapered(
      spine,
      halfWidths,
      HIDE,
      hide(),
      detail(tube(spine, halfWidths, [-0.15, -1.1]), BELLY, stroke(plates, 0.8)),
    ),
  );
}

const batWing = (colour: Colour): Svg =>
  layers(
    piece(
      'M0 0L22 -92L60 -140Q112 -130 142 -84Q114 -94 108 -56Q88 -70 78 -28Q56 -42 44 6Z',
      colour,
      stroke(
        'M60 -140Q98 -106 108 -56M60 -140Q78 -88 78 -28M60 -140Q48 -70 44 6',
        2.2,
        palette.gold,
      ),
    ),
    tapered('0,0 20,-88 60,-140', [9, 6, 4], HIDE),
    detail(tube('58,-138 60,-152 52,-162', [4, 0]), palette.cream),
  );

const paw = (x: number, colour: Colour): Svg =>
  place(
    { x },
    piece(
      '-18,-76 12,-84 26,-54 14,-26! 18,0! -26,0! -22,-12 -8,-18! -22,-46',
      colour,
      scales({ x: -30, y: -90, width: 60, height: 60 }, 5),
    ),
    repeat(3, (index) => detail(`M${index * 11 - 32} 0q2 -12 12 -10v10Z`, palette.cream)),
  );

const wings = (): Svg =>
  layers(
    place({ x: 2, y: -116, scale: 0.84, turn: -16 }, batWing(palette.darkFir)),
    place({ x: 22, y: -102, scale: 0.94, turn: 4 }, batWing(palette.fir)),
  );

const tail = (): Svg =>
  layers(
    neck('50,-50 104,-28 140,-52 136,-92', [28, 15, 9, 4]),
    place(
      { x: 136, y: -90, turn: -10 },
      detail('0,4! -15,2! -8,-14 -6,-32! 6,-14 14,-4!', palette.gold),
    ),
  );

const farPaw = (): Svg => paw(-38, darken(HIDE, 0.25));

const highHead = (): Svg =>
  layers(
    neck('22,-90 32,-166 12,-224 -16,-252', [26, 17, 13]),
    place(
      { x: -24, y: -256, turn: 6 },
      dragonHead(0.5),
      place(
        { y: -20, scale: 0.6, turn: 8 },
        detail(
          '-17,2! -22,-24! -9,-12! 0,-30! 9,-12! 22,-24! 17,2!',
          palette.gold,
          disc(0, -7, 4, palette.blue),
        ),
      ),
    ),
  );

const middleHead = (): Svg =>
  layers(
    neck('-8,-90 -22,-146 -44,-184 -76,-198', [24, 16, 13]),
    place({ x: -84, y: -198, turn: -2 }, dragonHead(1)),
  );

const lowHead = (): Svg =>
  layers(
    neck('-14,-70 -54,-92 -76,-120 -104,-126', [25, 16, 13]),
    place(
      { x: -110, y: -126, turn: -12 },
      detail(
        '-30,10! -58,10 -78,24! -64,24! -76,44! -56,34! -52,48! -40,28',
        palette.gold,
        fill('-34,12! -62,20! -52,32!', palette.cinnabar),
      ),
      dragonHead(1.3),
    ),
  );

const trunk = (): Svg =>
  layers(
    piece(
      '-58,-78 -30,-118 24,-122 70,-88 76,-44 30,-20 -32,-28',
      HIDE,
      hide(),
      detail(
        '-70,-100 -34,-92 -12,-56 40,-26 0,0 -70,-20',
        BELLY,
        stroke(
          repeat(8, (index) => `M-80 ${index * 13 - 90}q50 4 110 -26`),
          0.9,
        ),
      ),
      shadow('40,-130! 56,-66 10,-10! 100,-10! 100,-130!'),
    ),
    trim('-58,-76 -40,-106 -4,-120 44,-114', 7, palette.gold, palette.blue),
    paw(44, HIDE),
  );

export const gorynych: Figure = {
  face: { x: -96, y: -198, radius: 46 },
  parts: [
    { role: 'wing', pivot: { x: 16, y: -106 }, extent: [-12, -261, 164, -90], draw: wings },
    { role: 'tail', pivot: { x: 56, y: -48 }, extent: [18, -123, 166, 3], draw: tail },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-72, -88, -9, 3], draw: farPaw },
    { role: 'head', pivot: { x: 22, y: -100 }, extent: [-84, -296, 68, -60], draw: highHead },
    { role: 'head', pivot: { x: -8, y: -96 }, extent: [-143, -238, 20, -62], draw: middleHead },
    { role: 'arm', pivot: { x: -22, y: -76 }, extent: [-184, -172, 15, -41], draw: lowHead },
    { role: 'body', pivot: { x: 0, y: 0 }, extent: [-67, -129, 82, 3], draw: trunk },
  ],
};
