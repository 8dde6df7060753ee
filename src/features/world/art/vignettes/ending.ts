import { around } from '@/art/items/parts';
import { fill, layers, place, repeat, rosette, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { cloud } from '@/art/nature/cloud';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { townsman, townswoman } from '@/art/people/townsfolk';
import { treasure } from '@/art/realm/goods';
import { rider } from '@/art/realm/horse';
import { bit, put } from '@/art/realm/parts';
import { archer, spearman } from '@/art/realm/soldiers';
import { seededRandom } from '@/core/random';
import { firebird } from '../land/marginalia';
import { castle } from '../places/castle';
import { zmey } from '../places/zmey';
import { framed } from './framed';

const SUN = { x: 200, y: 112 };
const SARAFANS = [palette.cinnabar, palette.blue, palette.gold, palette.green];

const heavens = (): Svg =>
  layers(
    place(SUN, around(16, fill('M0 0L-26 -280H26Z', palette.cream, 0.4))),
    put({ x: 200, y: 52, scale: 0.72 }, sun()),
    put({ x: 66, y: 104, scale: 0.45 }, cloud()),
    put({ x: 340, y: 112, scale: 0.4, flip: true }, cloud()),
    put({ x: 84, y: 58, turn: -8, scale: 0.95 }, firebird()),
    put({ x: 336, y: 80, turn: 18, scale: 0.46 }, zmey()),
  );

const dancers = (count: number): Svg =>
  repeat(count, (index) =>
    put(
      { x: index * 21, y: (index % 2) * 4, turn: index % 2 ? 6 : -6, scale: 1.15 },
      index % 2 ? townsman(SARAFANS[(index + 1) % 4]) : townswoman(SARAFANS[index % 4]),
    ),
  );

const petals = (): Svg => {
  const random = seededRandom('petals');
  return repeat(22, (index) =>
    rosette(index * 17 + 20, random.between(110, 200), 3.4, {
      petal: index % 2 ? palette.cream : palette.cinnabar,
      heart: palette.gold,
      petals: 5,
    }),
  );
};

/** The castle under our banners, the Zmey in flight, and the whole kingdom out to greet the host. */
export const ending = framed({ width: 400, height: 300, heavens }, () =>
  layers(
    put({ x: 30, y: 226, scale: 0.8 }, birch()),
    put({ x: 372, y: 226, scale: 0.8 }, birch({ seed: 2 })),
    bit('186,220! 214,220! 240,260 290,300! 110,300! 160,260', palette.sand),
    put({ x: 200, y: 224, scale: 1.02 }, castle(true)),
    petals(),
    repeat(4, (index) =>
      put({ x: 62 + index * 20, y: 250, scale: 0.85 }, (index % 2 ? archer : spearman)()),
    ),
    repeat(4, (index) =>
      put(
        { x: 338 - index * 20, y: 250, scale: 0.85, flip: true },
        (index % 2 ? archer : spearman)(),
      ),
    ),
    place({ x: 28, y: 282 }, dancers(5)),
    place({ x: 372, y: 282, flip: true }, dancers(5)),
    put({ x: 142, y: 286, scale: 1.2 }, treasure()),
    put({ x: 260, y: 286, scale: 1.2 }, treasure()),
    place({ x: 198, y: 286, scale: 1.6 }, rider({ stride: 1 })),
  ),
);
