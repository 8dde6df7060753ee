import { box, disc, fill, layers, mirrored, place, puff, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { seededRandom } from '@/core/random';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { bonfire } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { villager } from './folk';
import { IRON, pail, wisp } from './props';

const axe = (): Svg =>
  layers(
    tapered('0,10 0,-44', [2.6, 2.6], palette.lightWood),
    piece(
      '-6,-44! 6,-43 22,-52! 25,-38 20,-22! 6,-32 -6,-32!',
      palette.steel,
      fill(box(19, -54, 8, 34), palette.cream),
    ),
  );

const cauldron = (): Svg =>
  layers(
    mirrored(place({ x: 20, scale: 0.8, turn: 10 }, bonfire())),
    place({ x: -16, y: -62 }, wisp()),
    place({ x: 8, y: -56, turn: 14 }, axe()),
    piece(puff({ x: 0, y: -54, radiusX: 27, radiusY: 7 }, seededRandom('porridge')), palette.sky),
    piece(
      '-30,-52! 30,-52! 32,-34 16,-18 -16,-18 -32,-34',
      IRON,
      stroke('M-25 -42q0 12 10 17', 1.8, palette.steel),
    ),
    tapered('-32,-52 32,-52', [2.4, 2.4], IRON),
  );

const soldierHead = (): Svg =>
  layers(
    face({ hair: palette.darkWood, hairstyle: 'bowl' }),
    place({ x: 5 }, mirrored(detail('0,8! 12,9 27,1! 17,16 0,14!', palette.darkWood))),
    tapered('0,-56 0,-74', [4, 6], palette.cinnabar),
    piece(
      '-22,-18! -26,-56! 26,-56! 22,-22! 34,-15!',
      IRON,
      stroke('M-26 -50h52', 2, palette.gold),
      disc(2, -35, 7, palette.gold, 1),
    ),
  );

const soldierCooking = (): Svg =>
  layers(
    place({ x: 30, y: 4 }, cauldron()),
    tapered('-24,-84 8,-52', [2, 2], palette.wood),
    place(
      { x: -54, y: 6, scale: 1.1 },
      villager({
        cloth: palette.fir,
        head: soldierHead(),
        arms: ['24,-58 36,-72', '-24,-50 -14,-41'],
        gear: stroke('M-11 -63l25 22M11 -63l-25 22', 3, palette.cream),
      }),
    ),
    place({ x: 94, y: 8 }, pail()),
  );

export const axePorridge = vignette('dusk', soldierCooking);
