import { emerald } from '@/art/items/gems';
import { iron, sparkle } from '@/art/items/parts';
import {
  box,
  each,
  fill,
  layers,
  oval,
  place,
  repeat,
  rosette,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { axeInStump, haystack, logPile, sheaf, sunflower } from '@/art/realm/goods';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { ingot, wheatEar } from '@/art/realm/resources';
import type { ResourceId } from '@/core/resources';
import { clearing } from './clearing';

const wildField = (): Svg =>
  layers(
    clearing(42, palette.sand),
    bit('-37,-7! -34,-22! 4,-24! 8,-7! -14,-4', palette.ochre),
    put({ x: 17, y: -19, scale: 1.05 }, haystack()),
    put({ x: -30, y: -16 }, sunflower(30)),
    put({ x: -15, y: -18 }, sunflower(40)),
    repeat(8, (ear) =>
      put({ x: ear * 5 - 32, y: -8 - (ear % 2) * 4, turn: ear * 2 - 8, scale: 0.58 }, wheatEar()),
    ),
    hatch(repeat(8, (tuft) => `M${tuft * 7 - 26} ${1 - (tuft % 2) * 3}v-3m2 3v-3`)),
    place({ x: 26, y: 0 }, sheaf()),
    place({ x: 11, y: 3, turn: -8, scale: 0.85 }, sheaf()),
    beam('M-16 1l7 -1c0 -8 10 -8 11 -2', 1.2, palette.steel),
    each([-32, -22, -4], (x, index) =>
      rosette(x, -6 - index * 2, 3.6, {
        petal: index === 1 ? palette.blue : palette.cinnabar,
        heart: palette.cream,
        petals: 5,
      }),
    ),
  );

const bough = (x: number, y: number, scale: number): Svg =>
  put(
    { x, y, scale },
    bit(
      'M-13 0q-2 -6 5 -6q1 -6 8 -5q7 -2 8 5q7 0 5 6q-13 3 -26 0Z',
      palette.fir,
      fill(oval(-2, -9, 10, 4), palette.moss),
    ),
  );

/** A mast pine, 54 high. */
const pine = (): Svg =>
  layers(
    ink('M0 -30l-9 -5M0 -36l9 -4', 1.2),
    bit(
      '-3.4,0! -1.8,-8 -1,-46! 1,-46! 1.8,-8 3.4,0!',
      palette.blush,
      hatch('M-2 -8h3M0 -14h2M-2 -21h3'),
    ),
    bough(-8, -32, 0.7) + bough(8, -37, 0.7) + bough(0, -44, 0.9),
  );

const timberGrove = (): Svg =>
  layers(
    clearing(42, palette.moss),
    put({ x: -24, y: -14, scale: 0.85 }, pine()),
    put({ x: 24, y: -15, scale: 0.9, flip: true }, pine()),
    put({ x: -1, y: -12 }, pine()),
    bit(
      'M-17 -19l15 -5q4 0 5 4l7 12q0 4 -3 5l-14 6Z',
      palette.wood,
      hatch('M-12 -11l16 -6M-8 -4l16 -6'),
    ),
    put({ x: -16, y: 3, scale: 0.8 }, logPile(3)),
    put({ x: 22, scale: 0.8 }, axeInStump()),
    bit('M4 1l5 -2l-1 3ZM32 -7l5 -1l-3 3Z', palette.lightWood),
  );

const nugget = (x: number, y: number, scale: number): Svg =>
  put(
    { x, y, scale },
    bit('M-5 0l1 -5l5 -2l4 3l-1 4Z', palette.gold),
    fill('M-3 -4l4 -2v3Z', palette.cream),
  );

const goldStream = (): Svg =>
  layers(
    clearing(42, palette.sand),
    solid(
      '-36,-14! -32,-34! -23,-38! -19,-55! -6,-60! 4,-51! 14,-52! 20,-34! 29,-30! 33,-14! 0,-17',
      palette.stone,
      shadow('M8 -54l3 22l9 20h16v-44Z'),
      ink('M-29 -30l7 4l-2 8M-16 -50l-2 10M14 -40l3 10l7 4', 2, palette.gold),
      hatch('M-23 -38l3 20M4 -51l2 14M20 -34l-3 5M-30 -20h6M22 -20h7'),
      fill(oval(-12, -58, 11, 5) + oval(-29, -37, 8, 4) + oval(12, -53, 9, 4), palette.moss),
    ),
    bit('-20,-12 -4,-18 16,-14 14,-6 22,3! 6,5! -4,-4', palette.lightWater),
    bit(oval(-3, -46, 6, 4.4), palette.darkFir),
    bit(
      tube('-3,-47 -5,-32 -3,-14', [3.4, 5, 8]),
      palette.shallows,
      ink('M-4 -42v10M-1 -30v11M-7 -28v10', 0.9, palette.cream),
    ),
    bit('M-14 -11q-3 -6 3 -6q1 -5 6 -2q5 -4 7 1q7 -1 6 6q-11 4 -22 1Z', palette.cream),
    nugget(8, -2, 0.8) + nugget(29, -4, 1.3) + nugget(23, -10, 0.8),
    bit('M-36 -7q12 18 25 0Z', palette.wood) + bit(oval(-23.5, -7, 12.5, 3.4), palette.darkWood),
    nugget(-23, -9, 1.1) + nugget(-28, -5, 1) + nugget(-18, -5, 1),
    sparkle(-32, -20, 5) + sparkle(30, -42, 6),
  );

const cattail = (x: number, height: number): Svg =>
  ink(`M${x} -12v${-height}M${x} -12q-1 -9 -5 -14M${x} -12q1 -9 5 -12`, 1.1, palette.fir) +
  bit(oval(x, -10 - height, 1.9, 5), palette.darkWood);

/** A clay furnace, in which the bog's ore is smelted where it is dug. */
const bloomery = (): Svg =>
  layers(
    bit(tube('0,-32 4,-40 -3,-47 -14,-50', [2, 4.4, 3.6, 0]), palette.cream),
    bit('-5,-28! -5,-35! -2,-33! 1,-40! 3,-33! 5,-35! 5,-28!', palette.gold),
    solid(
      '-14,0! -12,-14 -6,-27! 6,-27! 12,-14 14,0! 0,2',
      palette.blush,
      hatch('M-12 -17q12 3 24 0M-14 -9q14 3 28 0'),
      shadow('3,-28! 8,-12 8,3! 16,3! 16,-28!'),
    ),
    bit(box(-7.5, -30, 15, 4), palette.wood),
    bit(
      'M-6 1v-6a6 6 0 0 1 12 0v6Z',
      palette.cinnabar,
      fill('-4,2! -3,-4! -1,-3! 1,-8! 4,2!', palette.gold),
    ),
  );

const ironBog = (): Svg =>
  layers(
    clearing(42, palette.sage),
    bit(
      '-36,-10 -22,-18 -2,-15 0,-6 -20,-2',
      palette.water,
      ink('M-30 -10q4 2 8 0M-16 -13q4 2 8 0', 1.2, palette.ochre),
    ),
    cattail(-34, 22) + cattail(-26, 32) + cattail(-17, 25),
    place({ x: 14, y: -10 }, bloomery()),
    put({ x: 31, y: -3, scale: 0.42, stretch: 1.4 }, rock(iron)),
    each([-16, 2], (x) => put({ x, y: 1, scale: 0.55 }, ingot())),
    put({ x: -7, y: -5, scale: 0.55 }, ingot()),
  );

export const resourcePoints: Readonly<Record<ResourceId, () => Svg>> = {
  food: wildField,
  wood: timberGrove,
  gold: goldStream,
  metal: ironBog,
};

export const crystalRift = (): Svg =>
  layers(
    clearing(42, palette.shallows),
    each([false, true], (flip) =>
      place(
        { flip },
        solid(
          '38,-12! 36,-30! 30,-35! 26,-48! 19,-42! 12,-16!',
          palette.mauve,
          hatch('M26 -48l-2 30M30 -35l1 20'),
          shadow('M26 -48l-2 34h-14Z'),
        ),
      ),
    ),
    bit('M-36 -10L-22 -17L-10 -13L2 -20L16 -14L36 -12L20 -3L8 -6L-4 1L-16 -5Z', palette.abyss),
    place({ y: -9, scale: 1.9 }, crystalCluster(emerald)),
    place({ x: -25, y: -4, scale: 0.8 }, crystalCluster(palette.cinnabar)),
    place({ x: 24, y: -2, scale: 0.7 }, crystalCluster(palette.lightWater)),
    sparkle(20, -50, 7),
    sparkle(-24, -38, 5),
  );
