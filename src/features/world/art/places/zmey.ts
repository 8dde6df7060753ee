import {
  fill,
  layers,
  limb,
  mirrored,
  oval,
  place,
  repeat,
  scales,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { bit, hatch, ink, solid } from '@/art/realm/parts';
import { DRAGON_RED } from '../colours';

const hide = (): Svg => scales({ x: -70, y: -100, width: 140, height: 104 }, 3.2);

/** Looks to the right from the top of its neck. */
const head = (): Svg =>
  layers(
    bit(tube('-3,-6 -11,-14 -20,-15', [3, 2, 0]), palette.cream),
    bit('-6,-5! -19,-6! -13,0! -19,5! -6,7!', palette.gold),
    bit('-2,3! 20,9! 17,13 3,11 -5,7', DRAGON_RED),
    bit('M5 2l2.5 5l2.5 -5l2.5 5l2.5 -5l2.5 5l2.5 -5Z', palette.cream),
    solid('-9,0 -6,-8 2,-10 10,-6 18,-5 22,-8 25,-3 22,2! 2,3! -4,7', DRAGON_RED),
    bit('-1,-6! 8,-3! 3,-1', '#F9DC5C'),
    ink('M3.5 -5v3M-2 -7L9 -3.5M21 -4h1', 1.3),
  );

const neck = (spine: string): Svg =>
  solid(
    limb(spine, [10, 6.5, 5.5]),
    DRAGON_RED,
    hide(),
    bit(tube(spine, [10, 6.5, 5.5], [1.1, 0.2]), palette.lowSky),
  );

/** Opens to the right of its shoulder. */
export const zmeyWing = (): Svg =>
  layers(
    solid(
      'M0 0L22 -44Q62 -58 90 -26Q72 -30 68 -8Q56 -18 46 4Q34 -6 22 12Z',
      palette.fir,
      ink('M22 -44Q58 -36 68 -8M22 -44Q44 -24 46 4M22 -44Q26 -14 22 12', 1.3, palette.gold),
    ),
    bit(limb('0,0 10,-24 22,-44', [4.5, 2.5]), DRAGON_RED),
    bit('20,-45! 19,-55! 25,-45!', palette.cream),
  );

export const ZMEY_SHOULDER = { x: 14, y: -34 };
export const ZMEY_MOUTH = { x: 70, y: -68 };

/** Zmey Gorynych from the front, without his wings: 144 wide and 118 high. */
export const zmeyBody = (): Svg =>
  layers(
    solid(limb('10,-8 40,2 58,14 48,30 34,26', [9, 5, 2]), DRAGON_RED, hide()),
    bit('36,20! 22,22! 33,33!', palette.gold),
    mirrored(neck('8,-30 26,-48 32,-66 44,-72') + place({ x: 47, y: -73, turn: 6 }, head())),
    neck('0,-30 3,-58 -5,-80 -2,-94'),
    place({ y: -96 }, head(), bit('M-6 -8l-2 -11l5 4l3 -7l3 7l5 -4l-2 11Z', palette.gold)),
    solid(
      '0,-48 20,-36 27,-12 16,0 -16,0 -27,-12 -20,-36',
      DRAGON_RED,
      hide(),
      bit(
        oval(0, -18, 13, 26),
        palette.lowSky,
        hatch(repeat(7, (plate) => `M-14 ${-plate * 6 - 3}q14 5 28 0`)),
      ),
    ),
    mirrored(
      solid('14,-20 27,-22 30,-8 28,2! 13,2!', DRAGON_RED),
      bit('M12 1l3 7l3 -7l3 7l3 -7l3 7l3 -7Z', palette.cream),
    ),
  );

export const zmey = (): Svg => mirrored(place(ZMEY_SHOULDER, zmeyWing())) + zmeyBody();

/** Blows to the right of its origin. */
export const zmeyFire = (): Svg =>
  bit(
    '0,0! 14,-7 30,-9! 24,-3! 40,0! 26,4! 32,11! 14,7',
    palette.gold,
    fill('0,0! 14,-3 25,0! 14,4', palette.cinnabar),
  );
