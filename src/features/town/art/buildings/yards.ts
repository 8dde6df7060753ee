import { seededRandom } from '@/core/random';
import { logWall } from '@/art/buildings/logWall';
import {
  box,
  disc,
  each,
  layers,
  line,
  nib,
  oval,
  place,
  puff,
  repeat,
  rosette,
  shadow,
  shape,
  standing,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

const PROP = { stroke: nib.prop };

const haystack = (): Svg =>
  layers(
    shadow(oval(2, 1, 21, 4)),
    line('M0 -32v-10', { width: 1.5 }),
    shape('-18,0! -16,-19 0,-35 16,-19 18,0! 0,3', palette.gold, {
      inside:
        line(
          repeat(
            7,
            (straw) => `M${straw * 1.5 - 4.5} -31q${straw * 3.4 - 10} 10 ${straw * 3.4 - 10} 32`,
          ),
          { width: 0.7, colour: palette.darkWood },
        ) + shadow('3,-36! 11,-18 11,4! 22,4! 22,-36!'),
      ...PROP,
    }),
  );

export const haystacks = sized(1, standing(90, 52, 8), () =>
  layers(
    place({ x: -16, y: -2, scale: 1.15 }, haystack()),
    place({ x: 22, y: 3, scale: 0.85 }, haystack()),
  ),
);

export const well = sized(1, standing(92, 76, 6), () =>
  layers(
    shadow(oval(-20, 1, 20, 4) + oval(14, 0, 8, 2.5)),
    shape(tube('14,0 13,-24 14,-44', [3, 2]), palette.darkWood, { stroke: 1 }),
    shape(tube('40,-18 12,-44 -22,-72', [2.6, 1.2]), palette.lightWood, { stroke: 1 }),
    shape(oval(38, -19, 6, 5), palette.stone, { stroke: 1 }),
    line('M-22 -72V-34'),
    shape('M-27 -34h10l-1.5 9h-7Z', palette.steel, { stroke: 1 }),
    place({ x: -22, scale: 0.75 }, logWall({ width: 36, height: 24 })),
  ),
);

const sunflower = (height: number): Svg =>
  layers(
    line(`0,0 1,${-height / 2} 0,${-height}`, { width: 1.6, colour: palette.fir }),
    shape(
      `1,${-height * 0.4}! 5,${-height * 0.62} 10,${-height * 0.6}! 6,${-height * 0.42}`,
      palette.green,
      { stroke: 0.7 },
    ),
    rosette(0, -height, 7.5, { heart: palette.darkWood, petals: 10 }),
  );

export const garden = sized(1, standing(96, 54, 6), () => {
  const random = seededRandom('garden');
  const cabbage = (x: number, y: number): Svg =>
    shape(puff({ x, y, radiusX: 5.5, radiusY: 4.2, bumps: 6 }, random), palette.sage, {
      stroke: 0.8,
    }) + line(`M${x - 2} ${y + 2}q-1 -5 4 -4`, { width: 0.6 });
  return layers(
    shape('-44,0! -38,-19! 0,-21 38,-19! 44,0! 0,3', palette.wood, { stroke: 1 }),
    each([22, 27, 20, 25], (height, index) =>
      place({ x: index * 19 - 29, y: -18 }, sunflower(height)),
    ),
    repeat(5, (index) => cabbage(index * 14 - 28, -13)),
    repeat(6, (index) => cabbage(index * 14 - 35, -4)),
  );
});

const logEnd = (x: number, y: number): Svg =>
  disc(x, y, 6, palette.lightWood, 1.1) + line(oval(x, y, 2.6), { width: 0.6, opacity: 0.6 });

export const woodpile = sized(1, standing(92, 40, 7), () =>
  layers(
    shadow(oval(0, 1, 44, 5)),
    each([4, 3, 2], (count, row) =>
      repeat(count, (index) => logEnd(index * 12 + row * 6 - 34, -6 - row * 10.4)),
    ),
    shape('17,2! 20,-4 20,-13! 36,-13! 36,-4 39,2! 28,3', palette.darkWood, PROP),
    shape(oval(28, -13, 8, 2.6), palette.lightWood, { stroke: 1 }),
    place(
      { x: 27, y: -13, turn: 32 },
      shape(box(-1.2, -24, 2.6, 20), palette.cinnabar, { stroke: 0.8 }),
      shape('M-3 -9H3L7 -1Q2 2 -3 -2Z', palette.steel, { stroke: 0.9 }),
    ),
  ),
);
