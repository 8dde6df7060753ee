import {
  box,
  each,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  scaleInk,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { sun } from '@/art/nature/sun';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, trim } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { goat } from './beasts';
import { inKerchief, villager } from './folk';
import { glitter, ripples } from './props';

const clovenPrint = (colour: Colour, inside = ''): Svg =>
  mirrored(piece('3,-22! 18,-12 28,4 22,15 7,14 4,0', colour, inside));

const wellSweep = (): Svg =>
  layers(
    stroke('M-10 0v-26M-24 -14L10 -44v30', 2, palette.darkWood),
    detail(box(2, -10, 16, 10), palette.wood, stroke('M2 -5h16', 0.8)),
  );

const ryeAndRoad = (): Svg =>
  layers(
    detail(
      '-160,-50! -60,-52 40,-48 160,-53! 160,-24! 40,-28 -60,-24 -160,-26!',
      palette.gold,
      stroke(
        repeat(64, (stalk) => `M${stalk * 5 - 160} ${-26 - (stalk % 3) * 5}q0 -8 3 -13`),
        0.9,
        palette.darkWood,
      ),
    ),
    detail('-150,24! -70,-12 10,-28 44,-49! 54,-49! 44,-28 70,-8 120,24!', palette.sand),
    place({ x: 44, y: -49, scale: 0.7 }, wellSweep()),
    each([0.12, 0.2], (scale, index) =>
      place(
        { x: 38 - index * 6, y: -33 + index * 10, scale, stretch: 0.6 },
        scaleInk(clovenPrint(palette.wood), 0.6),
      ),
    ),
  );

/** She holds her brother back by the shoulder. */
const alyonushka = (): Svg =>
  layers(
    detail(tube('-10,-72 -20,-58 -21,-36', [3.4, 3, 1]), palette.ochre),
    villager({
      cloth: palette.blue,
      long: true,
      arms: ['24,-62 28,-78', '10,-48 36,-44'],
      head: inKerchief(palette.cinnabar, palette.ochre),
      gear: trim('0,-64 0,-48 0,-32 0,-18 0,-6', 2.6, palette.gold),
    }),
  );

const ivanushka = (): Svg =>
  villager({
    cloth: palette.cinnabar,
    arms: ['24,-52 40,-46', '8,-44 30,-38'],
    head: place({ scale: 1.2, turn: 10 }, face({ hair: palette.gold, hairstyle: 'bowl' })),
  });

const cornflower = (x: number, y: number): Svg =>
  stroke(`M${x} ${y}v14m0 -3l5 -6`, 1.2, palette.fir) +
  rosette(x, y, 5, { petal: palette.blue, heart: palette.cream });

const thirstyRoad = (): Svg =>
  layers(
    place({ x: 0, y: -114, scale: 0.6 }, sun()),
    place({ x: 76, y: -122, scale: 0.8 }, birds()),
    shadow(oval(-56, 8, 48, 4) + oval(96, 0, 30, 3)),
    place({ x: 28, y: 1, scale: 1.2, stretch: 0.6 }, clovenPrint(palette.wood)),
    place(
      { x: 28, y: 2, scale: 1.02, stretch: 0.56 },
      clovenPrint(palette.lightWater, shadow(oval(14, -18, 22, 9)) + ripples(9, 4, 1)),
    ),
    place({ x: -32, y: 8, scale: 0.74, turn: 14 }, ivanushka()),
    place({ x: -74, y: 8, scale: 1.12 }, alyonushka()),
    glitter(palette.cream, [54, -14, 0.55], [14, -14, 0.4]),
    place({ x: 98, y: 3, scale: 1.05 }, goat()),
    cornflower(-122, -2) + cornflower(-110, 4) + cornflower(126, 4),
  );

export const hoofprint = vignette('day', thirstyRoad, ryeAndRoad);
