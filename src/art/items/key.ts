import {
  box,
  disc,
  each,
  fill,
  layers,
  line,
  nib,
  oval,
  place,
  shape,
  type Svg,
  union,
} from '../kit';
import { palette } from '../palette';
import { emerald } from './gems';
import { itemDrawing, medium, paleGold, roundedBox, sparkle } from './parts';

const LOBES = [
  { x: 0, y: -28 },
  { x: -9, y: -18 },
  { x: 9, y: -18 },
];

/** Bow up, teeth down, 72 long. */
function goldenKey(): Svg {
  const shank = roundedBox({ x: -3, y: -16, width: 6, height: 51 }, 3);
  const teeth = 'M0 17H15V22H10V26H15V31H0Z';
  return layers(
    union([shank, teeth, ...LOBES.map(({ x, y }) => oval(x, y, 7.5))], palette.gold, {
      stroke: nib.building,
    }),
    fill(box(0.8, -8, 2.2, 41), palette.ochre),
    line('M-1.2 2V30', { colour: palette.cream }),
    each(LOBES, ({ x, y }) => disc(x, y, 3.8, palette.darkRed, nib.pattern)),
    disc(0, -19, 3, emerald, nib.pattern),
    shape(roundedBox({ x: -6.5, y: -9, width: 13, height: 4.5 }, 2), paleGold, medium),
    shape(roundedBox({ x: -5, y: -4.5, width: 10, height: 3.5 }, 1.6), palette.cinnabar, medium),
  );
}

export const key = itemDrawing(() =>
  layers(place({ x: -2, y: 1, turn: -43, scale: 0.96 }, goldenKey()), sparkle(17, -15, 6)),
);
