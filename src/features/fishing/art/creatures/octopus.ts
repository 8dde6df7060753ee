import {
  across,
  disc,
  dots,
  each,
  layers,
  line,
  ribs,
  shadow,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { eye } from '../fish/parts';

const SKIN = '#C8577A';
const GIRTH = [7, 5.5, 3.6, 1];
const FAR_ARMS = [
  '6,4 -18,-6 -34,-24 -48,-28 -52,-19',
  '10,8 -12,26 -32,40 -46,38',
  '22,8 30,30 44,42 54,38',
  '28,4 48,4 60,-6 58,-16',
];
const NEAR_ARMS = [
  '8,4 -20,11 -44,3 -60,7 -60,17 -53,16',
  '12,6 -4,20 -26,23 -40,20',
  '18,8 10,30 -2,43 -13,42 -11,35',
  '26,6 38,21 54,26 63,18 57,13',
];

function arm(spine: string, colour: Colour): Svg {
  const suckers = each(
    ribs(spine, GIRTH).filter((_, index) => index % 2),
    (rib) => {
      const { x, y } = across(rib, -0.5);
      return disc(x, y, rib.halfWidth * 0.34, palette.paper);
    },
  );
  return shape(tube(spine, GIRTH), colour, { inside: suckers, stroke: 1.4 });
}

export const octopus = (): Svg =>
  layers(
    each(FAR_ARMS, (spine) => arm(spine, darken(SKIN, 0.22))),
    each(NEAR_ARMS, (spine) => arm(spine, SKIN)),
    shape('2,6 -2,-8 -12,-24 -4,-43 20,-46 38,-30 37,-10 35,7 19,14', SKIN, {
      inside:
        dots({ x: -12, y: -46, width: 50, height: 26 }, 8, 1.7, '#F0A9B4') +
        shadow('-14,-40! -2,-22 8,-4 8,16! -14,16!'),
    }),
    eye({ x: 15, y: -8 }, 5.6),
    eye({ x: 30, y: -8 }, 5),
    line('18,4 23,6.5 28,3.5', { width: 1.3 }),
  );
