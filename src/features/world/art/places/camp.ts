import { arch } from '@/art/buildings/door';
import { stake } from '@/art/buildings/stake';
import {
  disc,
  each,
  fill,
  layers,
  oval,
  place,
  puff,
  repeat,
  shadow,
  type Svg,
  tube,
  union,
  zigzag,
} from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, lighten, mix, palette } from '@/art/palette';
import { banner, barrel, sack, treasure } from '@/art/realm/goods';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';
import { BANDIT_PURPLE, greyed } from '../colours';
import { bandit, nightingale } from './bandits';
import { clearing } from './clearing';

const STRIPE = lighten(palette.mauve, 0.55);

/** A striped pavilion, stolen from some prince, and patched since. */
const tent = (colour: Colour): Svg =>
  layers(
    hatch('M-19 -19L-27 1M19 -19L27 1'),
    solid(
      '-21,0! -18,-20! 18,-20! 21,0! 0,2',
      colour,
      fill(
        each([-17, -9, 6, 14], (x) => `M${x} -20h3.4l${x / 7} 23h-4Z`),
        STRIPE,
      ),
      shadow('11,-21! 13,3! 24,3! 24,-21!'),
    ),
    bit('-7,1.6! -2.5,-8 0,-18! 2.5,-8 7,1.6!', palette.ink),
    each([false, true], (flip) =>
      place({ flip }, bit('0,-18! 2.5,-8 7,1.6! 8,-6! 4,-11', palette.cinnabar)),
    ),
    repeat(7, (index) => disc(index * 6 - 18, -19.5, 3, palette.gold, 0.7)),
    solid(
      '-22,-20! -9,-28 0,-41! 9,-28 22,-20!',
      colour,
      ink(zigzag(-22, -21.5, 44, 2.2), 0.8, palette.gold),
      fill('-9,-29! -4,-30! -3,-25.5! -8,-24.5!', palette.ochre),
      shadow('1,-41! 10,-19! 26,-19!'),
    ),
    disc(0, -42, 2, palette.gold, 0.7),
  );

const fallenTent = (colour: Colour): Svg =>
  beam('M4 -4L20 -26', 1.2) +
  solid(
    '-25,0! -14,-8 -6,-17! 3,-9 13,-15! 25,0! 0,2',
    colour,
    hatch('M-6 -17l-2 18M13 -15l-4 16'),
  );

export const flames = (): Svg =>
  bit('-7,0! -8,-7 -5,-13! -3,-9! 1,-19! 4,-10! 7,-13! 8,-5 6,0!', palette.cinnabar) +
  fill('-4,0! -3,-6 1,-11! 4,-4 3,0!', palette.gold);

const firewood = (): Svg => beam('M-9 2L9 -2M-9 -2L9 2', 2, palette.darkWood);

const skullPole = (): Svg =>
  layers(
    put({ stretch: 1.2 }, banner(BANDIT_PURPLE, palette.cream)),
    fill(oval(7.7, -45, 0.9) + oval(10.3, -45, 0.9), palette.ink),
  );

const cauldron = (): Svg =>
  layers(
    beam('M-10 2L0 -25L10 2', 0.6, palette.darkWood),
    ink('M0 -25v7', 0.8),
    bit('-5,-18! 5,-18! 5.5,-13.5 0,-10.5 -5.5,-13.5', palette.darkFir),
  );

const hearth = (isBroken: boolean): Svg =>
  firewood() + (isBroken ? '' : place({ scale: 0.7 }, flames()) + cauldron());

const stakes = (count: number): Svg =>
  repeat(count, (index) =>
    put(
      { x: index * 5, y: index % 2, turn: ((index * 5) % 7) * 2 - 6, scale: 0.52 },
      stake(34 + (index % 3) * 5, palette.wood),
    ),
  );

const cave = (): Svg =>
  layers(
    put(
      { x: 20, y: -2, scale: 0.5 },
      crag({ width: 70, height: 84, colour: palette.stone, seed: 2 }),
    ),
    put({ scale: 0.7 }, crag({ width: 84, height: 80, colour: palette.mauve, seed: 4 })),
    place(
      { x: -2 },
      bit(arch(22, 26), palette.ink),
      bit(
        'M-11 0v-19l9 2V0Z',
        palette.wood,
        hatch('M-8 0v-19M-5 0v-18'),
        ink('M-11 -5h9M-11 -13h9'),
      ),
      beam('M-12 0V-22M12 0V-22M-15 -22H15', 2, palette.darkWood),
      ink('M-3 -27q-5 0 -6 -6M3 -27q5 0 6 -6', 1.6, palette.cream),
      bit('-3.6,-28 3.6,-28 2,-19.5 -2,-19.5', palette.cream),
      fill(oval(-1.5, -25, 0.9) + oval(1.5, -25, 0.9), palette.ink),
    ),
  );

const CROWNS = [
  { x: 0, y: -45, radiusX: 22, radiusY: 12 },
  { x: 0, y: -62, radiusX: 22, radiusY: 11 },
  { x: -26, y: -50, radiusX: 16, radiusY: 11 },
  { x: 26, y: -51, radiusX: 16, radiusY: 11 },
];

function nestOak(isBroken: boolean): Svg {
  const random = seededRandom('nest oak');
  const leaves = (x: number, y: number): Svg =>
    ink(
      repeat(9, (index) => `M${x + index * 3.4 - 16} ${y + ((index * 5) % 4) * 4 - 7}q2 3 4 0`),
      0.8,
      palette.meadow,
    );
  return layers(
    each(CROWNS, (crown) =>
      solid(puff({ ...crown, bumps: 13 }, random), palette.fir, leaves(crown.x, crown.y)),
    ),
    union(
      [
        tube('0,1 -1,-12 0,-30', [12, 6, 5.5, 7]),
        tube('-2,-24 -14,-34 -25,-46', [4.5, 3, 1]),
        tube('2,-24 15,-33 25,-47', [4.5, 3, 1]),
      ],
      palette.darkWood,
      { stroke: 0.9 },
    ),
    hatch('M-5 0q3 -12 1 -24M0 0v-8M5 -1q-3 -10 -1 -23'),
    fill(oval(0, -15, 2.2, 3.6), palette.ink),
    !isBroken && place({ y: -35 }, nightingale()),
    bit(
      '-16,-37! 16,-37! 10,-28 -10,-28',
      palette.ochre,
      hatch('M-16 -35l32 3M-14 -30l28 -5M-12 -32l24 3'),
    ),
  );
}

const flag = (x: number, isBroken: boolean): Svg =>
  place({ x, y: -16, turn: isBroken ? 38 : 0, scale: isBroken ? 0.7 : 1 }, skullPole());

const shelter = (colour: Colour, isBroken: boolean): Svg => (isBroken ? fallenTent : tent)(colour);

const camp = (isBroken: boolean): Svg =>
  layers(
    place({ x: -32, y: -16 }, fir({ height: 54, stroke: 1 })),
    place({ x: 8, y: -19 }, stakes(7)),
    flag(20, isBroken),
    place({ x: -8, y: -9 }, shelter(BANDIT_PURPLE, isBroken)),
    put({ x: -37, y: -5, scale: 0.65 }, sack()),
    place({ x: 15, y: 1, scale: 0.85 }, hearth(isBroken)),
    !isBroken && place({ x: 35, y: -3, flip: true, scale: 0.9 }, bandit(palette.cinnabar)),
  );

const lair = (isBroken: boolean): Svg =>
  layers(
    flag(26, isBroken),
    place({ x: -16, y: -13 }, cave()),
    put({ x: 29, y: -8, scale: 0.8 }, shelter(BANDIT_PURPLE, isBroken)),
    put({ x: -43, y: -6, scale: 0.8 }, barrel()),
    place({ x: -8, y: 2, scale: 0.75 }, hearth(isBroken)),
    !isBroken && place({ x: -28, y: 1, scale: 0.85 }, bandit(palette.fir)),
    !isBroken && place({ x: 11, y: 3, flip: true, scale: 0.85 }, bandit(palette.cinnabar)),
  );

const stronghold = (isBroken: boolean): Svg =>
  layers(
    place({ x: -46, y: -19 }, stakes(18)),
    place({ x: -9, y: -12 }, nestOak(isBroken)),
    flag(29, isBroken),
    put({ x: 31, y: -6, scale: 0.8 }, shelter(BANDIT_PURPLE, isBroken)),
    put({ x: -34, y: -6, scale: 0.72 }, shelter(palette.plum, isBroken)),
    !isBroken && put({ x: -12, y: 2, scale: 0.65 }, treasure()),
    !isBroken && place({ x: 9, y: 3, flip: true, scale: 0.8 }, bandit(palette.cinnabar)),
  );

const CAMPS = [camp, lair, stronghold];

export function banditCamp(level: number, isBroken: boolean): Svg {
  const drawn = layers(
    clearing(46 + level * 3, palette.moss),
    fill(oval(0, -8, 36 + level * 3, 11), mix(palette.sand, palette.mauve, 0.3)),
    (CAMPS[level - 1] ?? camp)(isBroken),
    put({ x: level === 1 ? -22 : 32, y: 3, scale: 0.26 }, flyAgaric()),
  );
  return isBroken ? greyed(drawn) : drawn;
}
