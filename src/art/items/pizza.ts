import type { Point } from '@/core/geometry';
import { disc, each, fill, layers, nib, oval, place, repeat, shape, type Svg } from '../kit';
import { lighten, palette } from '../palette';
import { around, fine, itemDrawing } from './parts';

const SAUSAGE = [
  { x: -8, y: -7 },
  { x: 10, y: -4 },
  { x: -1, y: 11 },
];

const sausage = ({ x, y }: Point): Svg =>
  place(
    { x, y },
    disc(0, 0, 5.2, palette.cinnabar, nib.pattern),
    around(5, disc(0, -2.6, 0.7, palette.skin)),
  );

const leaf = (x: number, y: number, turn: number): Svg =>
  place({ x, y, turn }, shape('0,-4! 2.2,0 0,4! -2.2,0', palette.green, fine));

/** Plaited, like the rim of a feast-day pie. */
const crust = (): Svg =>
  repeat(7, (index) =>
    place(
      { y: 30, turn: (index - 3) * 8 },
      place(
        { y: -49, turn: -35 },
        shape(oval(0, 0, 6.6, 4.3), palette.ochre, {
          stroke: nib.building,
          inside: fill(oval(0, -1.6, 5, 2), palette.lightWood),
        }),
      ),
    ),
  );

export const pizza = itemDrawing(() =>
  place(
    { x: -4, y: 1, turn: 28, scale: 1.02 },
    shape('M-21 -15L0 31L3 30L23 -13Z', palette.ochre),
    shape('-22,-16! 0,-20 22,-16! 14,2! 14,10 11,12 9,11! 0,29!', lighten(palette.gold, 0.35), {
      inside: layers(
        fill('-24,-18! 24,-18! 22,-9! 14,-11 6,-13 -2,-12 -12,-13 -22,-9!', palette.cinnabar),
        each(SAUSAGE, sausage),
        leaf(1, -6, 30),
        leaf(-8, 3, -50),
        leaf(6, 5, 50),
        leaf(0, 20, 10),
      ),
    }),
    crust(),
  ),
);
