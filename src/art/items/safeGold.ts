import { box, disc, layers, place, repeat, scales, shadow, shape, type Svg } from '../kit';
import { palette } from '../palette';
import { goldCoin } from './gold';
import { fine, itemDrawing, roundedBox } from './parts';

const BELLY =
  'M-11 -15C-12 -10 -27 -8 -27 8C-27 19 -18 25 -14 28H14C18 25 27 19 27 8C27 -8 12 -10 11 -15Z';

const hoop = (y: number): Svg =>
  layers(
    shape(`M-28 ${y}q28 6 56 0v5q-28 6 -56 0Z`, palette.steel, fine),
    repeat(9, (index) => disc((index - 4) * 6, y + 5.5 - (index - 4) ** 2 / 7, 0.8, palette.ink)),
  );

/** An iron-hooped money pot, the kind called a kubyshka. */
export const safeGold = itemDrawing(() =>
  layers(
    shape(BELLY, palette.fir, {
      inside: layers(
        scales({ x: -28, y: -14, width: 56, height: 44 }, 3.4, palette.sage),
        hoop(-7),
        hoop(15),
        shadow('M7 -15C24 0 24 16 6 29H30V-15Z'),
      ),
    }),
    place({ y: -22, scale: 0.48 }, goldCoin()),
    shape(roundedBox({ x: -16, y: -20, width: 32, height: 7 }, 3), palette.steel, {
      inside: shadow(box(8, -20, 9, 8)),
    }),
    place({ y: 8, scale: 0.76 }, goldCoin()),
  ),
);
