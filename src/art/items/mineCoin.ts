import { disc, each, fill, layers, nib, oval, place, shadow, shape, type Svg } from '../kit';
import { type Colour, darken, lighten, palette } from '../palette';
import { around, fine, itemDrawing, medium, roundedBox, sparkle } from './parts';

const copper: Colour = '#CF6F3F';

const pick = (): Svg =>
  place(
    { turn: 35 },
    shape(roundedBox({ x: -2.4, y: -15, width: 4.8, height: 31 }, 2), palette.lightWood, medium),
    shape('M-16 -2Q-12 -13 0 -13Q12 -13 16 -2Q9 -7 0 -7Q-9 -7 -16 -2Z', palette.cream, medium),
  );

const copperCoin = (): Svg =>
  layers(
    shape(oval(0, 0, 28), copper, {
      inside:
        fill('M-26 18A30 30 0 0 1 18 -26L0 -34H-34Z', lighten(copper, 0.3)) +
        shadow('M24 -22A30 30 0 0 1 -20 24L0 34H34Z'),
    }),
    disc(0, 0, 20.5, darken(copper, 0.4), nib.prop),
    around(16, disc(0, -24, 1.1, lighten(copper, 0.7))),
    pick(),
  );

export const mineCoin = itemDrawing(copperCoin);

const HEAP = [
  { x: 0, y: -17, turn: -10 },
  { x: -9, y: -9, turn: -24 },
  { x: 10, y: -8, turn: 22 },
  { x: -15, y: 2, turn: -16 },
  { x: 16, y: 3, turn: 20 },
  { x: -20, y: 12, turn: -14 },
  { x: 20, y: 13, turn: 12 },
  { x: -17, y: 21, turn: 4 },
  { x: 18, y: 21, turn: -6 },
];

const lyingCoin = (): Svg =>
  layers(
    shape('M-10.5 0v3a10.5 5.5 0 0 0 21 0V0Z', darken(copper, 0.2), medium),
    shape(oval(0, 0, 10.5, 5.5), lighten(copper, 0.25), medium),
    shape(oval(0, 0, 6, 2.8), copper, { ...fine, ink: darken(copper, 0.4) }),
  );

export const mineCoinPile = itemDrawing(() =>
  layers(
    shape('0,-17 16,0 24,22! -24,22! -16,0', darken(copper, 0.5)),
    each(HEAP, (spot) => place(spot, lyingCoin())),
    place({ y: 12, scale: 0.62 }, copperCoin()),
    sparkle(20, -20, 6),
  ),
);
