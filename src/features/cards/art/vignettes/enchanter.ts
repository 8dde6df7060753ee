import {
  box,
  disc,
  each,
  layers,
  mirrored,
  oval,
  place,
  rosette,
  shadow,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { GREY } from '../events/folk';
import { roundEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, shaggy, strands } from '../parts/textures';
import { bonfire, sparkle } from '../parts/things';
import { vignette } from './frame';

const VAPOUR = '#B8E6C4';

const owl = (): Svg =>
  layers(
    piece(
      '-11,-32! -4,-27 4,-27 11,-32! 13,-14 7,0 -7,0 -13,-14',
      palette.ochre,
      fur({ x: -12, y: -15, width: 24, height: 15 }, 0),
    ),
    mirrored(place({ x: 5, y: -20 }, roundEye(4.6))),
    detail('-2,-17! 2,-17! 0,-11!', palette.gold),
  );

/** A carved post, 104 high. */
const idol = (): Svg =>
  piece(
    '-15,0! -14,-84 -9,-100 0,-104 9,-100 14,-84 15,0!',
    palette.wood,
    shadow(box(-16, -106, 7, 108)),
    mirrored(
      stroke('M2 -68v-13h9M1 -64q8 -1 11 8M13 -62q-2 16 -13 22', 1.2),
      detail(oval(7, -76, 3, 1.8), palette.gold),
    ),
    stroke(
      'M-3 -68h6M-15 -87h30M-15 -36h30M-15 -12h30' +
        zigzag(-15, -90, 30, 3) +
        zigzag(-15, -5, 30, 3),
    ),
    rosette(0, -24, 9, { petal: palette.cinnabar }),
  );

const whisperer = (): Svg =>
  layers(
    tapered('-36,2 -38,-60 -36,-104 -44,-116 -50,-108', [2.2, 2.6, 2], palette.darkWood),
    piece(
      shaggy('-18,-90 10,-90 20,-50 22,-8 -10,-6 -38,-8 -30,-52', 2.6),
      palette.darkWood,
      fur({ x: -40, y: -90, width: 64, height: 84 }),
    ),
    piece(
      '-12,-86 14,-86 20,-44 28,0! -20,0! -15,-44',
      palette.cream,
      shadow(oval(-20, -30, 9, 50)),
      stroke(zigzag(-22, -13, 52, 3.5), 1.5, palette.cinnabar),
    ),
    trim('-20,-4 4,-3 28,-4', 3.6, palette.cinnabar, palette.cream),
    trim('-15,-44 3,-42 20,-44', 2.2, palette.cinnabar, palette.gold),
    stroke('M-4 -42l-3 18M-4 -42l4 15', 2, palette.cinnabar),
    detail(
      '10,-82! 30,-76 44,-86! 47,-74 42,-52! 28,-62 14,-64!',
      palette.cream,
      trim('44,-88 46,-72 41,-50', 4, palette.cinnabar, palette.cream),
    ),
    detail('46,-82 52,-89 61,-91 58,-85 53,-77 47,-75', palette.skin),
    tapered('-12,-78 -22,-64 -32,-66', [7, 6.5, 5.5], palette.cream),
    trim('-29,-72 -30,-60', 2.4, palette.cinnabar, palette.cream),
    disc(-37, -66, 4.8, palette.skin, 1.4),
    place(
      { x: 4, y: -100, scale: 0.66, turn: 5 },
      piece(
        '-34,34! -30,-10 -16,-30 6,-32 24,-22 28,20!',
        GREY,
        strands({ x: -34, y: -24, width: 20, height: 60 }),
      ),
      face({ hair: GREY, beard: 80, hairstyle: 'parted' }),
      trim('-27,-14 0,-19 25,-16', 3.6, palette.cinnabar, palette.gold),
    ),
  );

const cauldron = (): Svg =>
  layers(
    place({ y: 2, scale: 0.7 }, bonfire()),
    mirrored(detail(tube('16,-44 22,-54 19,-63 25,-72', [5, 3, 2, 0]), VAPOUR)),
    detail(tube('0,-44 -5,-56 5,-70 1,-86', [17, 7, 5, 2]), VAPOUR),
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

const rite = (): Svg =>
  layers(
    place({ x: 68, y: 6, stretch: 0.16 }, disc(0, 0, 42, palette.moss)),
    place({ x: -100, y: -4 }, idol(), place({ y: -102, scale: 0.85 }, owl())),
    place({ x: -22, y: 6 }, whisperer()),
    place({ x: 68, y: 4 }, cauldron()),
  );

export const enchanter = vignette('night', rite);
