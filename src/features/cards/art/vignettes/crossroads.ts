import {
  type Drawing,
  each,
  layers,
  place,
  repeat,
  scaleInk,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { figureOf } from '../figures';
import { oldBones, waystone } from '../lands/props';
import { detail, stroke, tapered } from '../parts/pieces';
import { vignette } from './frame';
import type { Likeness } from './likenesses';
import { rider, steed } from './rider';

const lance = (): Svg =>
  layers(
    tapered('-62,-112 84,-20', [1.3, 1.3], palette.cinnabar),
    detail('82,-21! 86,-23! 98,-11! 82,-17!', palette.steel),
  );

const roads = (): Svg =>
  union(
    [
      tube('-160,8 -60,6 30,2 160,12', [16, 17, 19, 16]),
      tube('10,2 30,-20 14,-37', [18, 7, 1.5]),
      tube('40,2 100,-20 150,-34', [14, 7, 2]),
    ],
    palette.sand,
    {
      stroke: 0.9,
      inside: stroke(
        repeat(14, (rut) => `M${rut * 19 - 130} ${(rut * 7) % 13}h8`),
        0.6,
      ),
    },
  );

const atTheStone = (hero: Likeness): Svg =>
  layers(
    place({ x: 8, y: -130, scale: 0.8 }, birds()),
    place({ x: 80, y: -8, scale: 0.86 }, waystone()),
    place({ x: 78, y: -76, scale: 0.28 }, scaleInk(figureOf('raven').draw(), 0.6)),
    place(
      { x: -46, y: 6, scale: 1.04 },
      steed(),
      rider(hero, hero.gown ? place({ x: 4, y: -48, turn: 14 }, hero.weapon()) : lance()),
    ),
    place({ x: 76, y: 9, scale: 0.55 }, oldBones()),
    each([108, 118], (x, index) => place({ x, y: 8, scale: 0.6 - index * 0.2 }, flyAgaric())),
  );

export const crossroads = (hero: Likeness): Drawing =>
  vignette('day', () => atTheStone(hero), roads);
