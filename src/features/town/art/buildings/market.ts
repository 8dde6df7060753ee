import {
  box,
  disc,
  fill,
  layers,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  shadow,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { sized } from '../sized';

const AWNING = `M-22 -56H22L32 -38${'a4 4 0 0 1 -8 0'.repeat(8)}Z`;

const apples = (): Svg =>
  repeat(6, (index) =>
    disc(index * 7 - 17.5, -18, 4, index % 2 ? palette.gold : palette.cinnabar, 0.9),
  );

const jugs = (): Svg =>
  repeat(3, (index) =>
    place(
      { x: index * 13 - 13, y: -15 },
      shape(
        '-3,0! -5.5,-5 -2,-10 -3.5,-13! 3.5,-13! 2,-10 5.5,-5 3,0!',
        index === 1 ? palette.lightWater : palette.ochre,
        { stroke: 0.9 },
      ),
    ),
  );

function stall(colour: Colour, wares: Svg): Svg {
  const stripes = repeat(
    4,
    (index) => `M${index * 11 - 22} -56h5.5L${index * 16 - 24} -38v6h-8v-6Z`,
  );
  return layers(
    shadow(oval(2, 1, 31, 4)),
    mirrored(shape(box(22, -40, 3, 40), palette.darkWood, { stroke: 1 })),
    wares,
    shape(box(-26, -15, 52, 15), palette.wood, { stroke: nib.prop }),
    line('M-26 -7.5h52', { width: nib.pattern }),
    shape(AWNING, palette.cream, { inside: fill(stripes, colour), stroke: 1.3 }),
  );
}

export const market = sized(0.88, standing(134, 68, 10), () =>
  layers(
    place({ x: 33, y: -10 }, stall(palette.blue, jugs())),
    place({ x: -33, y: 4 }, stall(palette.cinnabar, apples())),
  ),
);
