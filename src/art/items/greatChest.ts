import {
  box,
  disc,
  each,
  layers,
  mirrored,
  nib,
  place,
  repeat,
  scales,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { palette } from '../palette';
import { emerald, gem } from './gems';
import { fine, itemDrawing, keyhole, medium, paleGold, roundedBox } from './parts';

export const KEEL = 'M-27 0C-33 -17 -12 -19 0 -29C12 -19 33 -17 27 0Z';

const trim = (y: number): Svg =>
  shape(roundedBox({ x: -30, y, width: 60, height: 5.5 }, 2), palette.gold, {
    ...medium,
    inside: repeat(10, (index) => disc(index * 6 - 27, y + 2.7, 0.9, palette.darkRed)),
  });

const greatChestLid = (): Svg =>
  layers(
    shape(KEEL, palette.gold, { inside: shadow(box(22, -20, 10, 22)) }),
    place(
      { y: -1, scale: 0.8 },
      shape(KEEL, palette.cinnabar, {
        ...fine,
        inside: scales({ x: -30, y: -28, width: 60, height: 28 }, 3.4, palette.gold),
      }),
    ),
    disc(0, -12, 6.4, palette.gold, nib.pattern),
    place({ y: -12, scale: 0.2 }, gem(emerald, nib.pattern)),
    disc(0, -28, 2.6, palette.gold, nib.prop),
    trim(-4.5),
  );

const lock = (x: number): Svg =>
  place(
    { x, y: 4 },
    shape('-5.5,0! 5.5,0! 5,9 0,14! -5,9', paleGold, medium),
    keyhole(0, 5.5, 0.9),
  );

export const greatChestBody = (): Svg =>
  layers(
    mirrored(shape('16,24! 26,24! 29,28 28,30! 19,30!', palette.gold, medium)),
    shape('M-27 0H27V23H-27Z', palette.cinnabar, {
      inside: layers(
        mirrored(shape(box(23, 0, 5, 24), palette.gold, fine)),
        shadow('M-27 0H27V24H20V4H-27Z'),
      ),
    }),
    trim(20.5),
    each([-14.5, 0, 14.5], lock),
  );

export const greatChest = itemDrawing(() => greatChestBody() + greatChestLid());
