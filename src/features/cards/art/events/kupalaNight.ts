import { box, disc, each, layers, oval, place, rosette, type Svg } from '@/art/kit';
import { fern } from '@/art/nature/fern';
import { palette } from '@/art/palette';
import { detail, stroke, tapered } from '../parts/pieces';
import { bonfire } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { glitter, moon, ripples } from './props';

const wreath = (): Svg =>
  layers(
    stroke(oval(0, 0, 11, 3), 4, palette.moss),
    detail(box(-1.5, -9, 3, 9), palette.cream),
    detail('0,-17! 2.6,-11 0,-9 -2.6,-11', palette.gold),
    each([-9, 0, 9], (x) => disc(x, 2, 2, palette.cinnabar)),
  );

const fernFlower = (): Svg =>
  layers(
    tapered('0,-20 -3,-50 0,-76', [2.4, 1.8], palette.moss),
    rosette(0, -88, 36, { petal: palette.gold, petals: 12 }),
    rosette(0, -88, 26, { petal: palette.cinnabar, heart: palette.cream }),
  );

const river = (): Svg => detail('-160,-32! 0,-34 160,-32! 160,-12! 0,-16 -160,-10!', palette.water);

const midsummer = (): Svg =>
  layers(
    place({ x: 80, y: -124 }, moon()),
    place({ x: -84, y: -34, scale: 0.8 }, bonfire()),
    place({ x: 84, y: -34, scale: 0.6 }, bonfire()),
    ripples(-100, -26, 3, palette.gold),
    ripples(74, -27, 2, palette.gold),
    place({ x: -58, y: -20 }, wreath()),
    place({ x: 60, y: -22, scale: 0.85 }, wreath()),
    fernFlower(),
    place({ y: 10, scale: 0.95 }, fern(palette.moss)),
    glitter(palette.gold, [-48, -112, 0.7], [46, -98, 0.55], [-42, -70, 0.45], [26, -132, 0.5]),
    each([-68, -56, 58, 72], (x, index) =>
      detail(oval(x, 6 + (index % 2) * 3, 5.5, 3), palette.gold),
    ),
  );

export const kupalaNight = vignette('night', midsummer, river);
