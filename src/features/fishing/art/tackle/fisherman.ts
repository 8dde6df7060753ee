import {
  box,
  disc,
  type Drawing,
  fill,
  layers,
  limb,
  line,
  place,
  puff,
  repeat,
  shadow,
  shape,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { seededRandom } from '@/core/random';

const GREY = '#EDE9DF';

const embroidery = (x: number, y: number, width: number): Svg =>
  shape(box(x, y, width, 7), palette.cinnabar, { stroke: 0.8 }) +
  line(zigzag(x, y + 5.2, width, 3.4), { colour: palette.cream });

/** Striped trousers, leg wraps with crossed ties, and a bast shoe. */
function leg(trousers: Colour): Svg {
  const stripes = line(
    repeat(4, (index) => `M-6 ${index * 5 - 16}L42 ${index * 5 - 38}`),
    { colour: palette.shallows, opacity: 0.6 },
  );
  const weave = line(
    repeat(6, (index) => `M${36 + index * 5} -12l7 14M${43 + index * 5} -12l-7 14`),
    { width: 0.7, opacity: 0.55 },
  );
  return layers(
    shape(limb('36,-26 42,-16 46,-7', [7, 6, 4.6]), palette.paper, {
      inside: line('M32 -20l16 -2l-10 9l14 -1l-10 8', { width: 1.1, colour: palette.darkWood }),
      stroke: 1.5,
    }),
    shape('40,-8! 50,-9 58,-8 65,-10 65,-3 56,1 41,1', palette.lightWood, {
      inside: weave,
      stroke: 1.5,
    }),
    shape(limb('0,-10 18,-21 34,-29', [11, 10, 8.5]), trousers, {
      inside: stripes + shadow('-10,-2! 20,-15 46,-28! 46,6! -10,6!'),
    }),
  );
}

const head = (): Svg =>
  layers(
    shape('-20,-20 -30,0 -27,16! -10,10', GREY, { stroke: 1.3 }),
    face({ hair: GREY, beard: 52 }),
    shape('-22,-18! -22,-38 -30,-44! -10,-50 12,-43 22,-18!', palette.cinnabar, {
      inside: shadow(box(-32, -60, 20, 50)),
      stroke: 1.6,
    }),
    shape(
      puff({ x: 0, y: -21, radiusX: 25, radiusY: 5.5, bumps: 14 }, seededRandom('fur')),
      palette.darkWood,
      { stroke: 1.4 },
    ),
  );

/** Seated and facing right, with his origin on the seat. The arm that holds the rod is apart. */
export const fisherman: Drawing = {
  bounds: { x: -34, y: -132, width: 112, height: 140 },
  draw: () =>
    layers(
      place({ x: 9, y: -3 }, leg(darken(palette.blue, 0.25))),
      leg(palette.blue),
      shape(
        '-25,2! -24,-24 -23,-52 -12,-71 6,-74 19,-61 20,-38 19,-27! 12,-12 6,2!',
        palette.cream,
        {
          inside: layers(
            shadow('M-30 -74Q-10 -44 -14 4H-40Z'),
            embroidery(-28, -6, 44),
            fill('M-17 -52h9v9h-9Z', palette.ochre),
          ),
        },
      ),
      shape(tube('-25,-25 -2,-25 20,-30', [2.8, 2.8]), palette.cinnabar, { stroke: 1.1 }),
      shape('-12,-25! -18,-11! -13,-12! -10,-9! -8,-25!', palette.cinnabar, { stroke: 1 }),
      place({ x: 2, y: -89, scale: 0.8 }, head()),
    ),
};

/** Its origin is the shoulder, and its fist is 44 to the right. */
export const arm: Drawing = {
  bounds: { x: -13, y: -13, width: 67, height: 32 },
  draw: () =>
    layers(
      shape(limb('0,0 17,7 34,2', [9, 8.5, 6]), palette.cream, {
        inside:
          place({ x: 38, y: -10, turn: 80 }, embroidery(0, 0, 28)) +
          shadow('-10,4! 16,11 42,4! 42,20! -10,20!'),
      }),
      disc(44, 0, 6.4, palette.skin, 1.4),
      line('M46 -3h4M46 1h4', { width: 0.8 }),
    ),
};
