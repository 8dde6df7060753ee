import {
  box,
  disc,
  layers,
  line,
  mirrored,
  nib,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { mix, palette } from '../palette';
import { fine, iron, itemDrawing, keyhole, medium, roundedBox } from './parts';

const strap = (y: number, height: number): Svg =>
  mirrored(
    shape(box(14, y, 6, height), iron, fine),
    repeat(height / 7, (index) => disc(17, y + 3.5 + index * 7, 1, palette.steel)),
  );

const planks = (y: number): Svg =>
  line(
    repeat(3, (index) => `M-28 ${y + index * 7}h56`),
    { width: nib.pattern, opacity: 0.45 },
  );

const chestLid = (): Svg =>
  layers(
    shape(
      'M-26 0V-7Q-26 -22 -13 -22H13Q26 -22 26 -7V0Z',
      mix(palette.wood, palette.lightWood, 0.4),
      {
        inside: layers(
          planks(-16),
          strap(-23, 23),
          rosette(0, -13, 6.5, { petal: palette.cinnabar, heart: palette.gold }),
          shadow(box(21, -23, 6, 24)),
        ),
      },
    ),
    shape(roundedBox({ x: -28, y: -4, width: 56, height: 5 }, 2), palette.darkWood, medium),
  );

export const chestBody = (): Svg =>
  layers(
    shape('M-26 0H26L24 24H-24Z', palette.wood, {
      inside: layers(planks(8), strap(1, 23), shadow('M-26 0H26V24H20V4H-26Z')),
    }),
    shape(roundedBox({ x: -26, y: 21, width: 52, height: 5 }, 2), palette.darkWood, medium),
    shape('-6.5,0! 6.5,0! 6,10 0,16! -6,10', palette.gold, medium),
    keyhole(0, 6.5),
  );

export const chest = itemDrawing(() => chestBody() + chestLid());
