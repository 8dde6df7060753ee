import {
  disc,
  dots,
  type Drawing,
  each,
  fill,
  layers,
  mirrored,
  oval,
  place,
  scaleInk,
  shadow,
  type Svg,
} from '@/art/kit';
import { fern } from '@/art/nature/fern';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { darken, palette } from '@/art/palette';
import { glitter, IRON, moon, wisp } from '../events/props';
import { boot } from '../parts/anatomy';
import { piece, stroke, tapered, trim } from '../parts/pieces';
import { fur } from '../parts/textures';
import { bonfire } from '../parts/things';
import { vignette } from './frame';
import { asleep, gownOf, type Likeness } from './likenesses';
import { steed } from './rider';

const hearth = (): Svg =>
  layers(
    mirrored(
      tapered('29,2 28,-76 35,-88', [2.2, 1.8], palette.wood),
      tapered('28,-75 22,-86', [1.8, 1.4], palette.wood),
    ),
    tapered('-37,-78 37,-78', [1.8, 1.8], palette.wood),
    place({ scale: 1.05 }, bonfire()),
    place({ x: 3, y: -60, scale: 1.2 }, wisp()),
    stroke('M0 -78v8M-13 -56q13 -28 26 0', 1.6),
    piece('-15,-56! 15,-56! 15,-45 0,-38 -15,-45', IRON, stroke('M-16 -52h32', 1.4, palette.steel)),
    glitter(palette.gold, [-19, -62, 0.3], [20, -44, 0.3], [-12, -96, 0.35], [24, -104, 0.25]),
  );

const log = (): Svg =>
  layers(
    tapered(
      '-38,-9 6,-9',
      [10, 10],
      palette.wood,
      fur({ x: -48, y: -20, width: 64, height: 18 }, 10),
    ),
    disc(-38, -9, 10, palette.lightWood, 1.4),
    stroke(oval(-38, -9, 5.5) + oval(-38, -9, 2), 0.8),
  );

/** Asleep on the log, cheek on fist. */
const dozer = (hero: Likeness): Svg =>
  layers(
    piece(
      '2,-72! -16,-66 -27,-42 -32,-12! -16,-15 -4,-12!',
      hero.cloak,
      dots({ x: -34, y: -72, width: 40, height: 62 }, 7, 1.2, palette.gold),
    ),
    trim('-32,-13 -17,-16 -4,-13', 2, palette.gold),
    tapered('0,-24 28,-28 33,-16', [7, 6, 5], darken(hero.trousers, 0.3)),
    place({ x: 35, y: 1, scale: 0.46 }, scaleInk(boot(darken(hero.boots, 0.3)), 0.8)),
    tapered('-4,-22 18,-25 20,-14', [8, 6.5, 5], hero.trousers),
    place({ x: 20, y: 4, scale: 0.46 }, scaleInk(boot(hero.boots), 0.8)),
    gownOf(hero, '-14,-30! 10,-37 33,-35 42,-8! 24,-4 4,-5! -12,-14', '4,-5 24,-4 42,-8'),
    piece(
      '-17,-17! -16,-42 -9,-64 5,-70 17,-60 14,-42 14,-28! 2,-17!',
      hero.coat,
      hero.weave({ x: -18, y: -72, width: 38, height: 58 }),
      shadow(oval(-18, -44, 9, 34)),
    ),
    trim('-16,-36 0,-34 14,-37', 2.4, palette.gold),
    place({ x: 12, y: -74, scale: 0.54, turn: 16 }, asleep(hero)),
    tapered('-3,-58 14,-36! 5,-58', [6, 5, 3.8], hero.sleeve),
    disc(4, -62, 4.6, palette.skin, 1.4),
  );

const glow = (): Svg =>
  layers(
    each([78, 60, 42], (radius) => fill(oval(10, -30, radius), palette.sky, 0.12)),
    fill(oval(-4, 2, 104, 17), palette.moss),
    fill(oval(6, 1, 66, 11), palette.meadow),
    fill(oval(10, 0, 38, 7), palette.sky),
  );

const camp = (hero: Likeness): Svg =>
  layers(
    place({ x: -70, y: -126 }, moon()),
    place({ x: 96, y: -20, scale: 0.74, flip: true }, steed()),
    place({ x: 10 }, hearth()),
    place({ x: -74, y: 4 }, log(), dozer(hero)),
    place({ x: 72, y: -6, scale: 0.8 }, hero.gear()),
    place({ x: 94, y: 17, scale: 0.48 }, hero.hat()),
    place({ x: 124, y: 17, scale: 0.36 }, scaleInk(fern(palette.fir), 0.7)),
    place({ x: -126, y: 14, scale: 0.5 }, flyAgaric()),
  );

export const campfire = (hero: Likeness): Drawing => vignette('night', () => camp(hero), glow);
