import { sparkle } from '@/art/items/parts';
import {
  disc,
  dots,
  each,
  fill,
  layers,
  limb,
  line,
  place,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const COAT = palette.ochre;
const FAR = darken(COAT, 0.25);

const hoof = (x: number, y: number, colour: Colour): Svg =>
  place({ x, y }, shape('M-2.6 -5h5l1.8 5h-7.2Z', colour, medium));

const leg = (spine: string, x: number, colour: Colour): Svg =>
  shape(limb(spine, [5, 2.4, 1.9]), colour) + hoof(x, 0, palette.ink);

const antler = (): Svg =>
  union(
    ['0,0 -5,-9 -5,-20', '-3,-6 3,-10 5,-15', '-5,-12 -11,-14 -14,-19', '-2,-4 -9,-5 -14,-9'].map(
      (spine) => limb(spine, [1.5, 1.2, 0.7]),
    ),
    palette.cream,
    fine,
  );

const GEMS = [
  { x: 38, y: -6, colour: palette.cinnabar },
  { x: 44, y: -17, colour: palette.water },
  { x: 29, y: -4, colour: palette.green },
];

/** The little goat whose silver hoof strikes gems. */
export const silverHoof = petDrawing(() =>
  layers(
    leg('-13,-32 -15,-17 -11,-4', -11, FAR),
    leg('8,-32 9,-17 8,-4', 8, FAR),
    shape('-24,-42! -31,-52! -32,-44 -27,-37!', palette.cream, medium),
    place({ x: 24, y: -72, turn: 28, scale: 0.9 }, antler()),
    union(
      [
        '-27,-38 -18,-46 0,-44 12,-46 19,-35 10,-25 -8,-26 -22,-27',
        tube('9,-38 15,-50 18,-64', [9.5, 6, 5.5]),
        '11,-66 18,-73 27,-70 36,-61 33,-56 22,-57 14,-59',
        limb('-20,-34 -24,-18 -22,-4', [6.5, 2.5, 1.9]),
        limb('13,-33 25,-29 26,-18', [5, 2.5, 1.9]),
      ],
      COAT,
      {
        inside:
          fill('21,-57 16,-46 14,-36 20,-35 26,-50', lighten(COAT, 0.7)) +
          dots({ x: -21, y: -41, width: 26, height: 10 }, 6, 1.4, palette.cream),
      },
    ),
    hoof(-22, 0, palette.ink),
    place({ x: 26, y: -11, scale: 1.5 }, hoof(0, 0, lighten(palette.steel, 0.5))),
    place({ x: 18, y: -71 }, antler()),
    shape('15,-67! 7,-72 1,-69! 7,-64', COAT, {
      ...medium,
      inside: fill('13,-67 7,-69.5 4,-68.5 8,-66.5', palette.blush),
    }),
    shape(tube('10,-52 16,-49 23,-51', [1.8, 1.8]), palette.cinnabar, fine),
    disc(19, -46.5, 2.3, palette.gold, 0.8),
    eye(24, -65),
    disc(35, -60.5, 1.7, palette.ink),
    line('M33 -57.5q-3 .6 -5 -1.4', { width: 0.8 }),
    each(GEMS, ({ x, y, colour }) => place({ x, y }, shape('M0 -4l4 3l-4 5l-4 -5Z', colour, fine))),
    sparkle(37, -26, 5),
  ),
);
