import { box, disc, dots, each, layers, place, rosette, type Svg, tube, zigzag } from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { bonfire, fireFeather, sparkle } from '../parts/things';
import { vignette } from './frame';

const sorcerer = (): Svg =>
  layers(
    tapered('-34,0 -38,-118', [2.4, 2.8], palette.darkWood),
    place({ x: -38, y: -112, scale: 0.62 }, fireFeather()),
    piece(
      '-16,-84 16,-84 24,-40 32,0! -30,0! -22,-40',
      palette.plum,
      dots({ x: -30, y: -84, width: 64, height: 80 }, 10, 1.5, palette.gold),
      trim('-32,-5 0,-4 34,-5', 4, palette.gold),
    ),
    tapered('-14,-76 -34,-64', [8, 7], palette.plum),
    disc(-36, -64, 5, palette.skin, 1.4),
    tapered('14,-76 32,-70 46,-82', [8, 8, 7], palette.plum),
    disc(51, -86, 5, palette.skin, 1.4),
    place(
      { x: 2, y: -98, scale: 0.68 },
      face({ hair: palette.cream, beard: 84 }),
      piece(
        '-26,-14! -14,-42 6,-66! 16,-40 27,-14!',
        palette.blue,
        place({ x: 2, y: -36, scale: 0.8 }, sparkle(palette.gold)),
      ),
      trim('-27,-15 0,-19 28,-15', 4, palette.gold),
    ),
  );

const cauldron = (): Svg =>
  layers(
    place({ y: 2, scale: 0.7 }, bonfire()),
    detail(tube('0,-44 -8,-58 6,-70 0,-84', [14, 8, 10, 2]), '#B8E6C4'),
    piece(
      '-30,-44! 30,-44! 28,-24 0,-12 -28,-24',
      '#4B4A52',
      stroke(zigzag(-30, -30, 60, 4), 1.4, palette.gold),
    ),
    tapered('-32,-45 32,-45', [3, 3], palette.steel),
    place(
      { x: 2, y: -102, turn: 12 },
      detail(box(-15, -21, 30, 42), palette.cinnabar, detail(box(-11, -17, 22, 34), palette.cream)),
      rosette(0, 0, 9),
    ),
    each(
      [
        [-24, -122],
        [30, -116],
        [32, -80],
      ] as const,
      ([x, y]) => place({ x, y, scale: 0.75 }, sparkle(palette.sky)),
    ),
  );

export const enchanter = vignette(
  'night',
  () => place({ x: -44 }, sorcerer()) + place({ x: 46 }, cauldron()),
);
