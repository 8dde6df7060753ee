import {
  box,
  centred,
  clipped,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  type Outline,
  place,
  repeat,
  rosette,
  scaleInk,
  shadow,
  type Sheet,
  standing,
  type Svg,
  through,
} from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { reeds } from '@/art/nature/reeds';
import { tufts } from '@/art/nature/tufts';
import { type Colour, darken, lighten, mix, palette } from '@/art/palette';
import { bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { MAP_PAPER } from '../colours';
import { compassRose, crossroads, firebird, whale, wind } from './marginalia';
import { vineTile } from '@/art/ornament/vine';

export const PAPER_TILE = 256;
/** Meadows and lakes are drawn at this radius, and scaled to their patch. */
export const PATCH_RADIUS = 100;
const BORDER_SCALE = 2;
const BORDER_REPEATS = 4;

/** A tile reaches past its square, so that no seam opens between two at any zoom. */
const paper: Drawing = {
  bounds: { x: -6, y: -6, width: PAPER_TILE + 12, height: PAPER_TILE + 12 },
  draw: () =>
    fill(box(-6, -6, PAPER_TILE + 12, PAPER_TILE + 12), MAP_PAPER) +
    scaleInk(
      tufts(
        { x: 16, y: 20, width: PAPER_TILE - 32, height: PAPER_TILE - 32 },
        { count: 9, colour: palette.moss },
      ),
      0.9,
    ),
};

function blot(seed: string, scale = 1): Outline {
  const random = seededRandom('blot', seed);
  return through(
    range(11).map((index) => {
      const [angle, reach] = [
        (index * 2 * Math.PI) / 11,
        PATCH_RADIUS * scale * random.between(0.78, 1),
      ];
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.8 };
    }),
  );
}

const patch = (draw: () => Svg): Drawing => ({
  bounds: centred(2.12 * PATCH_RADIUS, 1.72 * PATCH_RADIUS),
  draw,
});

const lake = (): Svg =>
  layers(
    bit(blot('lake'), palette.sand),
    bit(
      blot('lake', 0.92),
      palette.water,
      place({ y: 7 }, fill(blot('lake', 0.92), palette.lightWater)),
    ),
    ink(
      each([-46, 20, -20, 34], (x, row) => `M${x} ${row * 22 - 34}${'q4 3 8 0'.repeat(3)}`),
      1.1,
      palette.cream,
    ),
    put({ x: -56, y: 46, scale: 0.3 }, reeds()),
  );

const TRIO = [
  { x: 2, y: -12 },
  { x: -16, y: -2 },
  { x: 16, y: 2 },
];

const grove = (tree: (index: number) => Svg): Drawing => ({
  bounds: standing(66, 66, 6),
  draw: () => each(TRIO, (spot, index) => place(spot, tree(index))),
});

const firs = (colours: readonly Colour[]): Drawing =>
  grove((index) =>
    put({ scale: 0.5 }, fir({ height: 96 - index * 8, colour: colours[index], seed: index })),
  );

const birches = (colours: readonly Colour[]): Drawing =>
  grove((index) => put({ scale: 0.37 }, birch({ colour: colours[index], seed: index })));

const MOUND = '-35,0! -25,-9 -14,-22 2,-26 16,-18 25,-8 35,0!';

/** Its slopes are drawn as an engraver would: in contours, with a hatched side. */
const mound = (colour: Colour): Svg =>
  layers(
    fill(`${MOUND} 0,4`, colour),
    clipped(
      `${MOUND} 0,4`,
      layers(
        fill('-36,2! -20,-8 -4,-15 12,-10 30,2! 0,6', lighten(colour, 0.2)),
        shadow('4,-27! 18,-18 36,0! 16,3! 15,-12'),
        hatch(repeat(6, (index) => `M${7 + index * 4} ${index * 3.7 - 23}q1 5 -1 ${9 - index}`)),
        hatch('M-26 -4Q-14 -15 -4 -15t12 3'),
      ),
    ),
    ink(MOUND, 1.1),
    ink('M-14 -3l-1 -3m1 3l1.4 -3.4M2 -4l-1 -3m1 3l1.4 -3.4', 0.7, palette.fir),
    disc(-6, -7, 1, palette.cinnabar) + disc(7, -1, 1, palette.cream),
  );

const hills = (far: Colour, near: Colour, crown: () => Svg): Drawing => ({
  bounds: standing(102, 58, 6),
  draw: () =>
    layers(
      place({ x: 14, y: -9 }, mound(far), place({ x: 2, y: -23 }, crown())),
      place({ x: -14 }, mound(near)),
    ),
});

const youngFirs = (): Svg =>
  put({ scale: 0.36 }, fir({ height: 66 })) +
  put({ x: 9, y: 4, scale: 0.3 }, fir({ height: 60, seed: 1 }));

const mountain = (seed: number, colour: Colour): Drawing => ({
  bounds: standing(96, 88),
  draw: () =>
    put(
      { scale: 0.55 },
      place(
        { x: 14, y: -6 },
        crag({ width: 120, height: 146, colour, cover: palette.cream, seed }),
      ),
      place(
        { x: -40 },
        crag({ width: 84, height: 84, colour: darken(colour, 0.08), seed: seed + 1 }),
      ),
    ),
});

/** A length of the vine, centred across its width. */
const border: Drawing = {
  bounds: {
    x: 0,
    y: (-vineTile.bounds.height * BORDER_SCALE) / 2,
    width: vineTile.bounds.width * BORDER_SCALE * BORDER_REPEATS,
    height: vineTile.bounds.height * BORDER_SCALE,
  },
  draw: () =>
    place(
      { y: (-vineTile.bounds.height * BORDER_SCALE) / 2, scale: BORDER_SCALE },
      repeat(BORDER_REPEATS, (index) =>
        place({ x: index * vineTile.bounds.width }, vineTile.draw()),
      ),
    ),
};

export const landSheet = {
  paper,
  border,
  corner: {
    bounds: centred(48),
    draw: () => solid(box(-22, -22, 44, 44), palette.darkRed) + rosette(0, 0, 17),
  },
  meadow: patch(() => fill(blot('meadow'), mix(MAP_PAPER, palette.meadow, 0.6))),
  forestFloor: patch(() => fill(blot('forest'), mix(palette.meadow, palette.moss, 0.3))),
  scree: patch(() => fill(blot('scree'), mix(MAP_PAPER, palette.stone, 0.4))),
  lake: patch(lake),
  ripple: { bounds: centred(20, 8), draw: () => ink('M-8 -1q4 3 8 0q4 3 8 0', 1.1, palette.cream) },
  firs: firs([palette.fir, palette.green, palette.fir]),
  darkFirs: firs([palette.darkFir, palette.fir, palette.green]),
  goldBirches: birches([palette.gold, palette.moss, palette.gold]),
  greenBirches: birches([palette.moss, palette.ochre, palette.moss]),
  greenHills: hills(palette.moss, palette.meadow, youngFirs),
  dryHills: hills(palette.meadow, mix(palette.meadow, palette.gold, 0.5), () =>
    put({ scale: 0.17 }, birch()),
  ),
  greyPeak: mountain(1, palette.stone),
  mauvePeak: mountain(5, palette.mauve),
  compassRose: { bounds: centred(134), draw: compassRose },
  whale: { bounds: standing(112, 54, 6), draw: whale },
  firebird: { bounds: centred(116, 84), draw: firebird },
  wind: { bounds: centred(128, 60), draw: wind },
  crossroads: { bounds: standing(100, 64, 8), draw: crossroads },
} satisfies Sheet;

export type LandSprite = keyof typeof landSheet;
