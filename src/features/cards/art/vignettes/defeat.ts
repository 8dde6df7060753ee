import {
  disc,
  dots,
  type Drawing,
  each,
  layers,
  place,
  repeat,
  rosette,
  scaleInk,
  type Svg,
  tube,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { rock } from '@/art/nature/rock';
import { darken, palette } from '@/art/palette';
import { raven } from '../barrens/raven';
import { glitter } from '../events/props';
import { boot } from '../parts/anatomy';
import { detail, piece, tapered, trim } from '../parts/pieces';
import { vignette } from './frame';
import { asleep, gownOf, type Likeness } from './likenesses';
import { steed } from './rider';

const featherGrass = (x: number, y: number): Svg =>
  place(
    { x, y },
    repeat(4, (blade) =>
      place(
        { turn: blade * 13 - 26, scale: 1 - (blade % 2) * 0.25 },
        detail(tube('0,0 1,-16 7,-28 18,-30', [0.3, 1, 2.4, 0]), palette.cream),
      ),
    ),
  );

/** On a cloak, with a stone for a pillow. */
const lying = (hero: Likeness): Svg =>
  layers(
    place({ x: -58, y: -2, scale: 0.9 }, rock()),
    piece(
      '-50,-16! 0,-14 50,-8! 58,6! 24,6 -10,11 -56,8!',
      hero.cloak,
      dots({ x: -58, y: -16, width: 120, height: 30 }, 7, 1.2, palette.gold),
    ),
    trim('-56,7 -10,10 24,5 58,5', 2, palette.gold),
    tapered('4,-14 24,-30! 36,-18', [7, 6, 5], darken(hero.trousers, 0.3)),
    place({ x: 48, y: -3, scale: 0.46, turn: -36 }, scaleInk(boot(darken(hero.boots, 0.3)), 0.8)),
    tapered('4,-8 28,-8 44,-6', [8, 6.5, 5], hero.trousers),
    place({ x: 64, y: -4, scale: 0.46, turn: -84 }, scaleInk(boot(hero.boots), 0.8)),
    gownOf(hero, '4,-24! 24,-38 42,-24! 50,-12 52,4! 28,4 4,1!', '42,-24 50,-12 52,4'),
    piece(
      '-46,-20 -36,-32 -14,-28 12,-23! 14,1! -16,0 -40,-4',
      hero.coat,
      hero.weave({ x: -48, y: -34, width: 64, height: 38 }),
    ),
    trim('-4,-26 -2,-13 -4,0', 2.4, palette.gold),
    trim('12,-23 14,-11 14,1', 2.4, palette.cream),
    place({ x: -52, y: -30, scale: 0.54, turn: -52 }, asleep(hero)),
    tapered('-33,-12 -24,1 -8,4', [6, 5, 3.8], hero.sleeve),
    disc(-4, 4, 4.4, palette.skin, 1.4),
  );

const field = (hero: Likeness): Svg =>
  layers(
    place({ x: 84, y: -22, scale: 0.72, flip: true }, steed()),
    featherGrass(-106, -14),
    featherGrass(-6, -26),
    place({ x: -14, y: -2 }, lying(hero)),
    place({ x: -106, y: 12, scale: 0.48, turn: -24 }, hero.hat()),
    place({ x: 74, y: 10 }, hero.weapon()),
    place({ x: 94, y: 3, scale: 0.85, stretch: 0.7, turn: -14 }, hero.gear()),
    featherGrass(118, 14),
  );

const sunset = (): Svg => disc(16, -76, 30, palette.lowSun);

const flask = (): Svg =>
  layers(
    piece('-3,0! -3,-8! -5,-11! 5,-11! 3,-8! 3,0! 10,7 7,17 0,19 -7,17 -10,7', palette.gold),
    rosette(0, 9, 5.5, { petal: palette.lightWater }),
  );

const livingWater = (): Svg =>
  layers(
    place(
      { x: -8, y: -62, scale: 0.46 },
      scaleInk(
        each(
          raven.parts.filter(({ role }) => role !== 'legs'),
          ({ draw }) => draw(),
        ),
        0.7,
      ),
    ),
    place({ x: -52, y: -96, scale: 0.85, turn: -128 }, flask()),
    each([-80, -69, -58], (y, drop) =>
      place({ x: -62 - drop, y }, detail('0,-5! 2.8,1 0,3.4 -2.8,1', palette.shallows)),
    ),
    glitter(palette.cream, [-78, -68, 0.5], [-48, -60, 0.4], [-88, -50, 0.35]),
  );

/** In a tale a raven brings living water. */
export const defeat = (hero: Likeness): Drawing =>
  vignette('dusk', () => field(hero) + livingWater(), sunset);

/** In a legend nobody comes. */
export const fallen = (hero: Likeness): Drawing =>
  vignette('dusk', () => field(hero) + place({ x: -60, y: -112, scale: 1.1 }, birds()), sunset);
