import {
  box,
  disc,
  layers,
  line,
  nib,
  oval,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { palette } from '../palette';
import { itemDrawing, medium, paleGold, sparkle } from './parts';

const COIN_THICKNESS = 5.5;

function lyingCoin(x: number, y: number): Svg {
  const milling = repeat(6, (index) => `M${index * 4 - 10} 0v11`);
  return place(
    { x, y },
    shape(`M-13 0v${COIN_THICKNESS}a13 5 0 0 0 26 0V0Z`, palette.gold, {
      ...medium,
      inside: shadow(box(5, 0, 9, 12)) + line(milling, { width: nib.pattern, opacity: 0.35 }),
    }),
    shape(oval(0, 0, 13, 5), paleGold, medium),
    line(oval(0, 0, 8, 2.6), { width: nib.pattern, colour: palette.ochre }),
  );
}

const stack = (x: number, y: number, coins: number): Svg =>
  repeat(coins, (index) => lyingCoin(x + (index % 2) * 1.4, y - index * COIN_THICKNESS));

/** The town's coin, 17 in radius. */
export const goldCoin = (): Svg =>
  layers(
    shape(oval(0, 0, 17), palette.gold, { inside: shadow('M20 -14A19 19 0 0 1 -14 12L0 24H24Z') }),
    disc(0, 0, 12.5, paleGold, nib.pattern),
    rosette(0, 0, 10.5),
  );

export const gold = itemDrawing(() =>
  layers(
    stack(-3, 10, 7),
    stack(-16, 17, 3),
    place({ x: 13, y: 11 }, goldCoin()),
    sparkle(21, -17, 7),
  ),
);
