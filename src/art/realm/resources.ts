import type { ResourceId } from '@/core/resources';
import { gold } from '../items/gold';
import { itemDrawing, sparkle } from '../items/parts';
import {
  box,
  disc,
  each,
  fill,
  layers,
  line,
  oval,
  place,
  repeat,
  shadow,
  shape,
  type Sheet,
  type Svg,
} from '../kit';
import { darken, lighten, palette } from '../palette';
import { face } from '../people/face';
import { bit, hatch, ink, solid } from './parts';

/** An ear of wheat on its stalk, 46 high. */
export const wheatEar = (): Svg =>
  layers(
    ink('M0 0V-24', 1.4, palette.darkWood),
    bit('0,-46! 2.6,-40 0,-35! -2.6,-40', palette.gold),
    repeat(4, (row) =>
      each([-1, 1], (side) =>
        place(
          { y: row * 5 - 33, turn: side * 36 },
          bit('0,-10! 2.7,-5 0,0! -2.7,-5', palette.gold),
        ),
      ),
    ),
  );

/** A round loaf with a plait, 52 wide. */
export const loaf = (): Svg =>
  shape('-26,-6 -18,-22 0,-28 18,-22 26,-6 18,1 -18,1', palette.ochre, {
    inside: layers(
      fill(oval(-4, -21, 17, 8), palette.lightWood),
      shadow('10,-30! 19,-10 -26,-4! -26,4! 30,4! 30,-30!'),
      each([-12, 0, 12], (x) =>
        place({ x, y: -17, turn: 28 }, bit('0,-7! 2.6,0 0,7! -2.6,0', palette.cream)),
      ),
    ),
  });

const lyingLog = (x: number, y: number): Svg =>
  place(
    { x, y },
    shape('M-5 -9L17 -21a10 10 0 0 1 10 18L5 9Z', palette.darkWood, {
      inside: line('M6 -9l18 -10M10 -3l20 -11', { width: 1.2, colour: palette.wood }),
      stroke: 1.5,
    }),
    disc(0, 0, 10.5, palette.lightWood, 1.5),
    hatch(oval(0, 0, 6.5) + oval(0, 0, 2.5)),
  );

/** A bar of iron, 36 wide. */
export const ingot = (): Svg =>
  layers(
    solid('M-18 0L-14 -12H10L14 0Z', palette.steel, shadow(box(-18, -3, 36, 3))),
    solid('M10 -12L16 -20L20 -9L14 0Z', darken(palette.steel, 0.35)),
    solid('M-14 -12L-7 -20H16L10 -12Z', lighten(palette.steel, 0.6)),
  );

const people = (): Svg =>
  layers(
    place(
      { x: -13, y: -2, scale: 0.52 },
      solid('-32,56! -28,30 0,20 28,30 32,56!', palette.blue, ink('M-8 24V56', 2, palette.gold)),
      face({ beard: 36 }),
      solid('-22,-18! -16,-44 8,-48 22,-18!', palette.green),
      solid('-26,-12 -25,-24 0,-27 25,-24 26,-12 0,-15', palette.darkWood),
    ),
    place(
      { x: 13, y: 5, scale: 0.5 },
      solid(
        '-32,50! -26,28 0,20 26,28 32,50!',
        palette.cream,
        solid(box(-15, 34, 30, 24), palette.cinnabar),
      ),
      solid(
        '-28,8! -34,-24 0,-56! 34,-24 28,8!',
        palette.cinnabar,
        ink('-28,-22 0,-46! 28,-22', 2, palette.gold),
      ),
      face({ hairstyle: 'parted', hair: palette.gold }),
    ),
  );

export const resourceDrawings: Sheet<ResourceId | 'people'> = {
  food: itemDrawing(() =>
    layers(
      each([-30, 30, 0], (turn) => place({ y: 16, turn }, wheatEar())),
      place({ y: 28, scale: 1.05 }, loaf()),
    ),
  ),
  wood: itemDrawing(() => layers(lyingLog(-20, 17), lyingLog(-1, 17), lyingLog(-10.5, -1))),
  gold,
  metal: itemDrawing(() =>
    layers(
      place({ x: -13, y: 22, scale: 0.95 }, ingot()),
      place({ x: 11, y: 24, scale: 0.95 }, ingot()),
      place({ x: -2, y: 6, scale: 1.05 }, ingot()),
      sparkle(19, -19, 7),
    ),
  ),
  people: itemDrawing(people),
};
