import { sparkle } from '@/art/items/parts';
import {
  centred,
  disc,
  type Drawing,
  each,
  layers,
  oval,
  place,
  shape,
  type Sheet,
  type Svg,
} from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { fir } from '@/art/nature/fir';
import { sun } from '@/art/nature/sun';
import { lighten, palette } from '@/art/palette';
import { banner, sack, treasure } from '@/art/realm/goods';
import { horse, rider } from '@/art/realm/horse';
import { beam, bit, put } from '@/art/realm/parts';
import { archer, shield, spearman } from '@/art/realm/soldiers';
import { warriorBust } from '@/art/realm/troops';
import { BANDIT_PURPLE } from './colours';
import { banditCamp, flames } from './places/camp';
import { homeTown } from './places/home';
import { ending } from './vignettes/ending';
import { framed } from './vignettes/framed';

const PLATE = { width: 320, height: 180 };
const OVERCAST = [
  palette.stone,
  palette.mauve,
  lighten(palette.mauve, 0.3),
  palette.sand,
  palette.lowSun,
];
const NIGHT = [
  palette.abyss,
  palette.blue,
  palette.mauve,
  lighten(palette.mauve, 0.25),
  palette.lowSun,
];

const road = (): Svg =>
  bit('0,146! 120,148 220,143 258,128! 274,128! 262,152 170,167 0,168!', palette.sand);

const victory = framed(
  {
    ...PLATE,
    heavens: () =>
      put({ x: 240, y: 33, scale: 0.4 }, sun()) + put({ x: 96, y: 36, scale: 0.42 }, cloud()),
  },
  () =>
    layers(
      road(),
      put({ x: 266, y: 130, scale: 0.56 }, homeTown()),
      put({ x: 16, y: 140, scale: 0.75 }, birch()),
      put({ x: 52, y: 150, scale: 2.2 }, banner(palette.cinnabar)),
      each([archer, spearman, spearman], (soldier, index) =>
        place(
          { x: 32 + index * 32, y: 157 + (index % 2) * 4, scale: 1.65 },
          soldier({ stride: 1 }),
        ),
      ),
      place({ x: 170, y: 161, scale: 2.1 }, rider({ stride: 1 })),
      place({ x: 298, y: 160, scale: 1.4 }, sack()),
      place({ x: 272, y: 166, scale: 1.5 }, treasure()),
      sparkle(256, 140, 6),
    ),
);

const defeat = framed(
  {
    ...PLATE,
    sky: OVERCAST,
    ground: palette.sage,
    heavens: () =>
      place({ x: 240, y: 50 }, birds()) +
      put({ x: 90, y: 50, scale: 0.6 }, cloud({ colour: palette.steel, underside: palette.stone })),
  },
  () =>
    layers(
      place({ x: 290, y: 150 }, fir({ height: 110, colour: palette.darkFir })),
      place({ x: 206, y: 150, turn: 28, scale: 1.6 }, banner(palette.darkRed)),
      place({ x: 240, y: 158, turn: 70, scale: 1.8 }, shield(palette.cinnabar)),
      each([176, 190, 262], (x, index) =>
        place(
          { x, y: 160 - index * 3, turn: index * 14 - 20, scale: 0.8 },
          beam('M0 0V-28', 0.6),
          bit('M0 -20l-3 -5v-6l3 4l3 -4v6Z', palette.cream),
        ),
      ),
      place(
        { x: 126, y: 160, scale: 1.7, flip: true },
        horse({ saddle: palette.blue, stride: 0.5 }),
      ),
      place({ x: 56, y: 164, turn: -9, scale: 1.7, flip: true }, spearman({ stride: 0.6 })),
    ),
);

const empty = framed(
  {
    ...PLATE,
    heavens: () => put({ x: 220, y: 44, scale: 0.55 }, cloud()) + place({ x: 120, y: 44 }, birds()),
  },
  () =>
    layers(
      place({ x: 296, y: 140 }, fir({ height: 100 })),
      place({ x: 210, y: 158, scale: 1.45 }, banditCamp(1, true)),
      place({ x: 44, y: 160, scale: 1.5 }, archer()),
      place({ x: 92, y: 164, scale: 1.7 }, spearman()),
    ),
);

const recalled = framed(
  {
    ...PLATE,
    heavens: () => put({ x: 84, y: 42, scale: 0.5 }, cloud()) + place({ x: 190, y: 40 }, birds()),
  },
  () =>
    layers(
      road(),
      put({ x: 266, y: 130, scale: 0.56 }, homeTown()),
      place({ x: 24, y: 142 }, fir({ height: 96 })),
      each([spearman, archer, spearman], (soldier, index) =>
        place({ x: 78 + index * 46, y: 162 - index * 2, scale: 1.65 }, soldier({ stride: 0.6 })),
      ),
    ),
);

const raid = framed(
  {
    ...PLATE,
    sky: NIGHT,
    ground: palette.green,
    heavens: () => bit('M50 22a15 15 0 1 0 14 22a13 13 0 0 1 -14 -22Z', palette.sky),
  },
  () =>
    layers(
      place({ x: 240, y: 156 }, homeTown()),
      each([190, 290], (x) => place({ x, y: 152, scale: 1.3 }, flames())),
      put({ x: 22, y: 150, scale: 1.9 }, banner(BANDIT_PURPLE, palette.cream)),
      place({ x: 36, y: 164, scale: 1.4 }, archer({ colour: BANDIT_PURPLE, stride: 1 })),
      place({ x: 108, y: 164, scale: 1.65 }, rider({ colour: BANDIT_PURPLE, stride: 1.5 })),
    ),
);

const voivode: Drawing = {
  bounds: centred(96),
  draw: () =>
    disc(0, 0, 46.5, palette.gold, 1.8) +
    shape(oval(0, 0, 41), palette.shallows, {
      inside: place({ y: 3, scale: 0.72 }, warriorBust(palette.cream, 50)),
    }),
};

export const vignettes = {
  victory,
  defeat,
  empty,
  recalled,
  raid,
  ending,
  voivode,
} satisfies Sheet;
