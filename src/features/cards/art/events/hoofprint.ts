import { box, layers, mirrored, oval, place, scaleInk, shadow, type Svg } from '@/art/kit';
import { sun } from '@/art/nature/sun';
import { type Colour, palette } from '@/art/palette';
import { detail, piece, stroke } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { goat } from './beasts';
import { glitter, ripples } from './props';

const clovenPrint = (colour: Colour, inside = ''): Svg =>
  mirrored(piece('4,-20! 22,-12 34,4 26,15 8,14 5,0', colour, inside));

const wellSweep = (): Svg =>
  layers(
    stroke('M-10 0v-26M-24 -14L10 -44v30', 2, palette.darkWood),
    detail(box(2, -10, 16, 10), palette.wood, stroke('M2 -5h16', 0.8)),
  );

const thirstyRoad = (): Svg =>
  layers(
    place({ x: -14, y: -106, scale: 0.75 }, sun()),
    detail('-120,24! -70,-12 -52,-38! -36,-38! 20,-22 110,24!', palette.sand),
    place({ x: -76, y: -36 }, wellSweep()),
    place({ x: -40, y: -32, scale: 0.16, stretch: 0.6 }, scaleInk(clovenPrint(palette.wood), 0.6)),
    place({ x: -26, y: -24, scale: 0.28, stretch: 0.6 }, scaleInk(clovenPrint(palette.wood), 0.6)),
    place(
      { x: -8, y: -1, scale: 1.2, stretch: 0.68 },
      clovenPrint(palette.lightWater, shadow(oval(16, -18, 22, 9)) + ripples(11, 4, 2)),
    ),
    glitter(palette.cream, [30, -16, 0.6], [-50, -8, 0.45]),
    place({ x: 78, y: -6, scale: 1.1 }, goat()),
  );

export const hoofprint = vignette('day', thirstyRoad);
