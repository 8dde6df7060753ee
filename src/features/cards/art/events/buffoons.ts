import { disc, fill, layers, mirrored, oval, place, repeat, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur } from '../parts/textures';
import { vignette } from '../vignettes/frame';
import { FOX, goat } from './beasts';
import { villager } from './folk';

const FLAGS = [palette.cinnabar, palette.gold, palette.blue] as const;

const bunting = (): Svg =>
  layers(
    stroke('M-130 -148Q0 -112 130 -148'),
    repeat(11, (index) => {
      const x = index * 20 - 100;
      return place(
        { x, y: -130 - 18 * (x / 130) ** 2, turn: -x / 8 },
        detail('-7,0! 7,0! 0,14!', FLAGS[index % FLAGS.length] ?? palette.gold),
      );
    }),
  );

const foolsCap = (): Svg =>
  layers(
    piece('-24,-16! -30,-36 -46,-30! -32,-54 -8,-44 4,-20!', palette.blue),
    piece('-6,-20! 6,-46 30,-54 46,-30! 30,-36 24,-16!', palette.cinnabar),
    mirrored(disc(46, -26, 6, palette.gold, 1.2)),
    trim('-25,-16 0,-20 25,-16', 4, palette.gold),
  );

const gusli = (): Svg =>
  piece(
    '-18,-32! -10,-54 8,-58 26,-52 32,-34!',
    palette.lightWood,
    disc(7, -45, 5, palette.darkWood),
    stroke('M-16 -38h48M-14 -43h44M-12 -48h40', 0.8),
  );

const dancingBear = (): Svg =>
  layers(
    mirrored(
      tapered('12,-26 20,-14 18,-5', [10, 8, 7], palette.darkWood),
      tapered('16,-60 34,-64 38,-84', [8, 7, 6], palette.darkWood),
    ),
    piece(
      oval(0, -44, 25, 30),
      palette.darkWood,
      fill(oval(0, -38, 15, 19), palette.wood),
      fur({ x: -24, y: -72, width: 50, height: 56 }),
    ),
    mirrored(disc(14, -97, 6.5, palette.darkWood, 1.6)),
    detail('-17,-72! 17,-72! 0,-52!', palette.cinnabar),
    piece(oval(0, -82, 19, 17), palette.darkWood),
    detail(oval(0, -76, 9, 7.5), palette.lightWood),
    mirrored(
      disc(8, -87, 2.8, palette.cream),
      disc(8, -87, 1.6, palette.ink),
      stroke('M0 -78q1 7 5 4'),
    ),
    fill(oval(0, -80, 4, 2.6), palette.ink),
  );

const players = (): Svg =>
  layers(
    bunting(),
    place({ x: 6, y: 2, turn: 7 }, dancingBear()),
    place(
      { x: -68, y: 6, turn: -5 },
      villager({
        cloth: palette.gold,
        head: face({ hair: FOX, beard: 32 }) + foolsCap(),
        arms: ['24,-52 28,-42', '-16,-46 0,-42'],
        gear: gusli(),
      }),
    ),
    place({ x: 88, y: 8, scale: 0.9 }, goat()),
  );

export const buffoons = vignette('day', players);
