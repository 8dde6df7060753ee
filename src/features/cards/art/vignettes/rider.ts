import {
  disc,
  dots,
  layers,
  limb,
  oval,
  place,
  rosette,
  scaleInk,
  shadow,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { boot } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { strands } from '../parts/textures';
import { gownOf, type Likeness } from './likenesses';

const DAPPLE = '#D8CFBA';
const BARREL =
  '-53,-50 -43,-66 -20,-63 4,-65 18,-80 36,-86 50,-78 58,-62 64,-46 58,-40 51,-45 43,-58! 34,-58 29,-42 16,-29 -14,-28 -34,-33 -49,-37';

const hoof = (x: number, y: number): Svg =>
  place({ x, y }, detail('-4,-4! 3.5,-4! 6,1! -4.5,1!', palette.darkWood));

const legs = (coat: Colour, hind: string, fore: string, ...body: readonly string[]): Svg =>
  union([limb(hind, [11, 6, 3.4, 3.2]), limb(fore, [8, 4, 3.2]), ...body], coat, {
    inside: dots({ x: -50, y: -62, width: 24, height: 24 }, 7, 1.8, DAPPLE),
  });

/** Saddled, facing right, 93 high. */
export const steed = (): Svg =>
  layers(
    piece(
      tube('-46,-61 -61,-56 -62,-30 -72,-6', [2.5, 7, 8, 0]),
      palette.gold,
      strands({ x: -74, y: -62, width: 24, height: 58 }, -6),
    ),
    legs(DAPPLE, '-32,-44 -26,-28 -31,-17 -26,-4', '20,-42 35,-29 29,-14'),
    hoof(-26, -1),
    hoof(28, -10),
    legs(palette.cream, '-41,-47 -40,-29 -49,-17 -46,-3', '14,-42 14,-20 13,-3', BARREL),
    hoof(-46, 0),
    hoof(13, 0),
    detail('42,-82! 49,-93! 50,-79!', palette.cream),
    detail(
      '47,-83! 34,-90 16,-84 2,-66! 7,-52! 11,-62! 16,-48! 20,-64! 26,-54! 29,-70! 35,-63! 38,-76',
      palette.gold,
      strands({ x: 6, y: -90, width: 38, height: 40 }, -4),
    ),
    disc(51, -67, 1.7, palette.ink),
    disc(60, -46, 1, palette.ink),
    stroke('M46 -78L44 -60L54 -48l7 -6M54 -48Q30 -46 6 -74', 1.8, palette.cinnabar),
    trim('4,-52 16,-42 29,-44', 2.6, palette.cinnabar, palette.gold),
    piece('-32,-65! -14,-63 4,-66! 5,-32! -32,-32!', palette.blue, rosette(-23, -48, 6)),
    trim('-32,-33 -14,-32 5,-33', 2.8, palette.gold),
  );

/** Sits on the steed when both have one origin. */
export const rider = (hero: Likeness, held: Svg = ''): Svg =>
  layers(
    piece(
      '-12,-102! -28,-96 -40,-76 -52,-62! -34,-58 -18,-66!',
      hero.cloak,
      dots({ x: -52, y: -100, width: 40, height: 44 }, 7, 1.2, palette.gold),
    ),
    tapered('-12,-66 0,-56 -3,-46', [7, 5.5, 4.5], hero.trousers),
    place({ x: -4, y: -27, scale: 0.4 }, scaleInk(boot(hero.boots), 0.8)),
    gownOf(hero, '-24,-66! 2,-68 8,-54 7,-39! -10,-37 -28,-42!', '-28,-42 -10,-37 7,-39'),
    piece(
      '-25,-60! -21,-78 -22,-97 -10,-103 2,-96 1,-78 5,-61! -10,-57',
      hero.coat,
      hero.weave({ x: -26, y: -104, width: 32, height: 48 }),
      shadow(oval(-26, -80, 8, 30)),
    ),
    trim('-22,-76 -10,-74 2,-76', 2.2, palette.gold),
    held,
    tapered('-14,-94 -15,-81 -2,-75', [5.5, 4.6, 3.6], hero.sleeve),
    disc(0, -74, 3.8, palette.skin, 1.4),
    place({ x: -7, y: -108, scale: 0.42, turn: 8 }, hero.head()),
  );
