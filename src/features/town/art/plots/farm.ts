import { arch, door } from '@/art/buildings/door';
import { tentRoof } from '@/art/buildings/tentRoof';
import { around } from '@/art/items/parts';
import { box, centred, disc, each, layers, oval, place, repeat, shadow, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { haystack, railFence, sack, sheaf } from '@/art/realm/goods';
import { hall, thatch, timber } from '@/art/realm/hall';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { sized } from '../sized';
import type { Design } from './design';

function mill(height: number, colour: Colour): Svg {
  const courses = repeat(height / 6.5, (log) => `M-24 ${-log * 6.5}h48`);
  return layers(
    solid(
      `M-21 0L-13 ${-height}H13L21 0Z`,
      colour,
      hatch(courses),
      shadow(`M7 ${-height}L11 0H22V${-height}Z`),
    ),
    door({ width: 11, height: 17 }),
    place({ y: -height }, tentRoof({ width: 22, height: 23, colour: palette.cinnabar })),
  );
}

const gallery = (): Svg =>
  place({ y: -22 }, railFence(46), bit(box(-26, -1, 52, 3.5), palette.cinnabar));

const shed = (width: number, height: number): Svg =>
  layers(
    timber(width, height),
    bit(arch(11, 14), palette.darkWood),
    place({ y: -height }, thatch(width, 17)),
  );

const sail = (): Svg =>
  layers(
    bit(box(0, -39, 11, 29), palette.cream),
    hatch(`M5.5 -39v29${repeat(4, (bar) => `M0 ${-16 - bar * 5.8}h11`)}`),
    ink('M0 0V-41', 1.6),
  );

const sails = sized(
  1,
  centred(84),
  () => place({ turn: 45 }, around(4, sail())) + disc(0, 0, 3.2, palette.gold, 1),
);

const scarecrow = (): Svg =>
  layers(
    beam('M0 0V-24M-10 -19h20', 0.8),
    bit('M-7 -21h14v4h-3l2 10l-4 -2l-2 3l-3 -3l-3 2l2 -10h-3Z', palette.blue),
    disc(0, -25, 3.6, palette.paper, 0.8),
    bit('M-7 -27h14l-7 -6Z', palette.gold),
  );

const pumpkin = (): Svg =>
  bit(oval(0, -4, 6, 4.4), palette.lowSun, hatch(oval(0, -4, 2.5, 4.4))) +
  ink('M0 -8l1 -3', 1.4, palette.fir);

export const farm: Design = {
  stages: [
    () => mill(52, palette.wood) + place({ x: -32, y: 3 }, sheaf()),
    () => place({ x: -35, y: -1 }, shed(34, 19)) + mill(56, palette.wood),
    () =>
      layers(
        place({ x: -35, y: -1 }, shed(38, 26)),
        place({ x: 33, y: -6 }, shed(36, 24)),
        mill(66, palette.lightWood),
        gallery(),
      ),
    () =>
      layers(
        each([-36, 36], (x) =>
          place(
            { x, y: -3 },
            hall({ width: 36, stone: 22, logs: 24, roof: palette.gold, rise: 16 }),
          ),
        ),
        mill(76, palette.cream),
        gallery(),
      ),
  ],
  additions: [
    () => put({ x: 42, y: 4, scale: 0.7 }, haystack()),
    () => put({ x: -50, y: 8, scale: 0.85 }, sheaf()),
    () => put({ x: 19, y: 7, scale: 0.9 }, sack()),
    () => place({ x: -33, y: 9 }, pumpkin()) + put({ x: -21, y: 9, scale: 0.8 }, pumpkin()),
    () => place({ x: 55, y: 9 }, scarecrow()),
  ],
  summit: { x: 0, y: -98 },
  wheel: {
    drawing: sails,
    hubs: [
      { x: 0, y: -52 },
      { x: 0, y: -56 },
      { x: 0, y: -66 },
      { x: 0, y: -74 },
    ],
    secondsPerTurn: 16,
  },
};
