import {
  box,
  fill,
  layers,
  line,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { palette } from '../palette';
import { iron, itemDrawing, medium } from './parts';

const handle = (): Svg =>
  layers(
    shape(box(-3, -24, 6, 30), palette.lightWood, {
      inside: layers(
        repeat(3, (index) => fill(`M-3 ${index * 6 - 15}l6 -3v3l-6 3Z`, palette.cinnabar)),
        shadow(box(1, -24, 3, 30)),
      ),
    }),
    shape(
      'M-9 -35H9Q10 -23 0 -20Q-10 -23 -9 -35ZM-4.5 -31Q-4 -26 0 -25Q4 -26 4.5 -31Z',
      palette.wood,
    ),
  );

const blade = (): Svg =>
  layers(
    shape('-14,5! 14,5! 14,18 9,29 0,36! -9,29 -14,18', palette.steel, {
      inside: layers(
        shadow(box(0, 4, 16, 34)),
        line('-10,9 -10,18 -6,27', { width: nib.building, colour: palette.cream }),
      ),
    }),
    shape('M-4 1H4V10L0 15L-4 10Z', iron, medium),
    rosette(0, 22, 5.5, { petals: 6 }),
  );

export const shovel = itemDrawing(() =>
  place({ x: -2, y: 2, turn: 44, scale: 0.96 }, handle(), blade()),
);
