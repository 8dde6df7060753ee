import { box, disc, each, layers, oval, place, repeat, rosette, shadow, type Svg } from '../kit';
import { type Colour, palette } from '../palette';
import { rowOf } from './hall';
import { beam, bit, groundShadow, hatch, ink, put, solid } from './parts';
import { wheatEar } from './resources';

export const sack = (): Svg =>
  bit('-6,0! -7,-7 -2,-13! -4,-17! 4,-17! 2,-13! 7,-7 6,0! 0,1', palette.paper) +
  ink('M-2 -13h4', 1.6, palette.cinnabar);

export const barrel = (): Svg =>
  bit(
    '-5.5,0! -7,-8 -5.5,-16! 5.5,-16! 7,-8 5.5,0!',
    palette.wood,
    hatch('M-2.5 0v-16M2.5 0v-16'),
    ink('M-7 -4h14M-7 -12h14', 1.4),
  );

export const crate = (): Svg =>
  bit(box(-7, -12, 14, 12), palette.lightWood) +
  hatch(`M-5 -10l10 8m0 -8l-10 8${box(-5, -10, 10, 8)}`);

/** 26 wide and 18 high, spilling over. */
export const treasure = (): Svg =>
  layers(
    bit('-12,-10! -10,-20 10,-20 12,-10!', palette.darkRed),
    repeat(5, (coin) => disc(coin * 4.4 - 8.8, -11 - (coin % 2) * 2.4, 3, palette.gold, 0.7)),
    bit(box(-12, -10, 24, 10), palette.cinnabar, ink('M-7 -10V0M7 -10V0', 1.8, palette.gold)),
    disc(0, -6, 1.8, palette.gold, 0.6),
  );

/** 36 wide and 42 high. */
export const haystack = (): Svg =>
  layers(
    groundShadow(20),
    ink('M0 -32v-10', 1.5),
    solid(
      '-18,0! -16,-19 0,-35 16,-19 18,0! 0,3',
      palette.gold,
      hatch(
        repeat(
          7,
          (straw) => `M${straw * 1.5 - 4.5} -31q${straw * 3.4 - 10} 10 ${straw * 3.4 - 10} 32`,
        ),
      ),
      shadow('3,-36! 11,-18 11,4! 22,4! 22,-36!'),
    ),
  );

/** 28 high. */
export const sheaf = (): Svg =>
  layers(
    bit(
      '-7,0! -2.5,-11! -7,-20! 7,-20! 2.5,-11! 7,0!',
      palette.gold,
      hatch('M-3 0l2 -11l-2 -9M3 0l-2 -11l2 -9'),
    ),
    each([-34, 34, -12, 12], (turn) => put({ y: -8, turn, scale: 0.46 }, wheatEar())),
    ink('M-2.5 -10h5', 2, palette.cinnabar),
  );

/** A pyramid of logs seen from their ends, each 10 thick. */
export const logPile = (rows: number): Svg =>
  repeat(rows, (row) =>
    repeat(rows - row, (index) => {
      const [x, y] = [index * 10 + row * 5 - (rows - 1) * 5, -5 - row * 8.7];
      return disc(x, y, 5, palette.lightWood, 1) + hatch(oval(x, y, 2.2));
    }),
  );

export const axeInStump = (): Svg =>
  layers(
    solid('-11,2! -8,-4 -8,-13! 8,-13! 8,-4 11,2! 0,3', palette.darkWood),
    bit(oval(0, -13, 8, 2.6), palette.lightWood),
    place(
      { y: -13, turn: 32 },
      bit(box(-1.2, -24, 2.6, 20), palette.cinnabar),
      bit('M-3 -9H3L7 -1Q2 2 -3 -2Z', palette.steel),
    ),
  );

export const stoneShot = (): Svg =>
  each([-4, 4], (x) => disc(x, -4, 4, palette.stone, 0.9)) + disc(0, -10.5, 4, palette.stone, 0.9);

export const sunflower = (height: number): Svg =>
  layers(
    ink(`0,0 1,${-height / 2} 0,${-height}`, 1.6, palette.fir),
    bit(
      `1,${-height * 0.4}! 5,${-height * 0.62} 10,${-height * 0.6}! 6,${-height * 0.42}`,
      palette.green,
    ),
    rosette(0, -height, 7.5, { heart: palette.darkWood, petals: 10 }),
  );

export const railFence = (width: number): Svg =>
  beam(`M${-width / 2} -4h${width}m0 -5h${-width}`, 1.2, palette.lightWood) +
  rowOf(Math.round(width / 11), width + 5, () => bit('M-1.4 0v-12l1.4 -2l1.4 2V0Z', palette.wood));

/** A swallow-tailed standard, 46 high, that flies to the right. */
export const banner = (colour: Colour, device: Colour = palette.gold): Svg =>
  layers(
    bit('0,-43! 9,-45 17,-42 26,-43! 19,-36! 26,-29! 16,-29 8,-31 0,-29!', colour),
    disc(9, -37, 3.4, device),
    beam('M0 0V-45', 0.8, palette.lightWood),
    disc(0, -46, 1.9, palette.gold, 0.8),
  );

/** The golden cockerel, 22 high, who watches from the finest roofs. */
export const cockerel = (): Svg =>
  layers(
    ink('M0 0V-7', 1.2),
    bit('-2,-9! -10,-10! -7,-13! -12,-16! -7,-17! -8,-22! -3,-18', palette.cinnabar),
    bit('3,-19! 3,-23! 5,-21.5! 7,-23! 7,-19!', palette.cinnabar),
    bit('-5,-14! 1,-13 3,-19 6.5,-19.5 10,-17! 7,-16 6,-9 0,-6 -4,-9', palette.gold),
  );
