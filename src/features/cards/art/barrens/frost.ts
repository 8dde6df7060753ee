import {
  disc,
  dots,
  each,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  shadow,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Figure } from '../figure';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { shaggy } from '../parts/textures';

const ICE = '#CFE8EA';
const COAT = '#3F6FA0';

const snowflake = (x: number, y: number, radius: number): Svg =>
  place(
    { x, y, scale: radius / 10 },
    repeat(6, (index) =>
      place({ turn: index * 60 }, stroke('M0 0V-10M-3 -8L0 -5L3 -8', 1.1, palette.cream)),
    ),
  );

const furTrim = (points: string): Svg =>
  piece(
    shaggy(points, 2.5),
    palette.cream,
    dots({ x: -80, y: -250, width: 160, height: 250 }, 13, 1.2, palette.lightWater),
  );

const boots = (): Svg =>
  each([-22, 22], (x) =>
    piece(`${x + 14},-24! ${x - 10},-24! ${x - 24},-8 ${x - 22},0! ${x + 14},0!`, palette.steel),
  );

const coat = (): Svg =>
  layers(
    piece(
      '-36,-176 2,-188 40,-174 48,-110 66,-22! 0,-14 -60,-22! -42,-110',
      COAT,
      each(
        [
          [26, -70],
          [-38, -56],
          [46, -46],
          [14, -44],
          [-30, -88],
          [36, -94],
        ] as const,
        ([x, y]) => snowflake(x, y, 10),
      ),
      shadow('26,-190! 34,-100 40,-10! 70,-10! 70,-190!'),
    ),
    furTrim('-20,-120 -4,-120 -2,-70 -2,-26 -22,-26 -21,-70'),
    furTrim('-60,-32 0,-28 64,-32 66,-16 0,-10 -62,-16'),
    trim('-43,-112 0,-106 49,-112', 6, palette.cinnabar, palette.cream),
    tapered('36,-164 62,-134 44,-116', [15, 13, 11], COAT),
    detail(oval(36, -113, 11, 10), palette.cinnabar),
    furTrim('44,-130 56,-124 52,-106 42,-106'),
  );

const head = (): Svg =>
  place(
    { x: -8, y: -200, scale: 1.08, turn: -4 },
    place({ flip: true }, face({ skin: '#E9D5C8' })),
    piece(
      '-25,0! -14,11 -4,9 14,11 25,0! 30,30 26,58! 18,38! 12,78! 4,46! -4,92! -12,46! -19,70! -23,36! -30,50! -30,24',
      ICE,
      stroke('M12 16v46M-4 24v54M-19 18v40M24 14v28', 1.4, palette.cream),
      stroke('M4 20v26M-12 20v26M18 18v20', 0.8, palette.water),
    ),
    detail(oval(-5, 19, 5, 4), palette.abyss),
    place(
      { x: -5 },
      mirrored(
        detail('0,9! 12,9 26,22! 10,17 0,14!', palette.cream),
        detail('2,-4! 8,-13 24,-15! 18,-7', palette.cream),
      ),
    ),
    detail(oval(-7, 5, 6, 5.5), palette.blush),
    piece('-22,-24! -18,-46 2,-54 20,-44 24,-24!', COAT, snowflake(0, -40, 8)),
    each([-22, -11, 0, 11, 22], (x) =>
      detail(`${x - 5},-24! ${x * 1.3},${Math.abs(x) * 0.5 - 44}! ${x + 5},-24!`, ICE),
    ),
    furTrim('-27,-28 0,-30 28,-28 28,-18 0,-19 -27,-18'),
  );

const staffArm = (): Svg =>
  layers(
    tapered(
      '-76,-4 -80,-204',
      [3, 4],
      ICE,
      stroke(
        repeat(12, (index) => `M-86 ${-20 - index * 15}l14 -6`),
        1,
        palette.water,
      ),
    ),
    place(
      { x: -80, y: -222 },
      repeat(8, (index) =>
        place(
          { turn: index * 45, scale: index % 2 ? 0.7 : 1 },
          detail('0,0! -6,-15! 0,-31! 6,-15!', ICE),
        ),
      ),
      disc(0, 0, 7, palette.lightWater, 1.2),
    ),
    tapered('-32,-164 -52,-136 -68,-146', [15, 13, 11], COAT),
    detail(oval(-79, -150, 11, 10), palette.cinnabar),
    furTrim('-70,-160 -60,-156 -60,-134 -72,-136'),
  );

export const frost: Figure = {
  face: { x: -10, y: -202, radius: 46 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-50, -27, 39, 3], draw: boots },
    { role: 'arm', pivot: { x: -32, y: -164 }, extent: [-113, -255, -13, 3], draw: staffArm },
    { role: 'body', pivot: { x: 0, y: -14 }, extent: [-70, -191, 79, -3], draw: coat },
    { role: 'head', pivot: { x: -6, y: -178 }, extent: [-46, -261, 30, -98], draw: head },
  ],
};
