import {
  box,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  line,
  oval,
  place,
  repeat,
  ribs,
  rosette,
  scales,
  shadow,
  shape,
  type Sheet,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import type { BoatId } from '../../content/skins';
import { eye, glare, teeth } from '../fish/parts';

const HULL = '-80,-20! -44,-8 0,-6 44,-8 80,-20! 68,6 42,18 -42,18 -68,6';
const GUNWALE = '-80,-15 -44,-2 0,0 44,-2 80,-15';
const BELOW = '-80,0! -40,11 40,11 80,0! 80,24! -80,24!';

const boat = (draw: () => Svg): Drawing => ({
  bounds: { x: -104, y: -88, width: 216, height: 112 },
  draw,
});

const ornaments = (ornament: (x: number, y: number) => Svg): Svg =>
  each(
    ribs(GUNWALE, [1])
      .filter((_, index) => index % 2 === 0)
      .slice(1, -1),
    ({ x, y }) => ornament(x, y),
  );

const hull = (colour: Colour, trim: Colour, pattern = ''): Svg =>
  shape(HULL, colour, {
    inside: layers(pattern, shadow(BELOW), shape(tube(GUNWALE, [6.5, 6.5]), trim, { stroke: 1.1 })),
  });

const duck = (): Svg =>
  layers(
    shape(tube('-62,-2 -84,-22 -88,-40 -77,-44', [10, 7, 2]), palette.darkWood),
    shape('93,-56! 109,-49! 92,-46!', palette.cinnabar, { stroke: 1.2 }),
    union([tube('58,2 80,-14 79,-34 83,-50', [13, 9, 7]), oval(86, -53, 10, 9)], palette.wood),
    eye({ x: 88, y: -55 }, 2.6),
    hull(palette.wood, palette.cinnabar),
    ornaments((x, y) => rosette(x, y, 4.8, { heart: palette.cream, petals: 6 })),
  );

const raft = (): Svg =>
  layers(
    shape(tube('-72,-4 -74,-82', [2.4, 1.6]), palette.darkWood, { stroke: 1.2 }),
    shape('-75,-80! -88,-76 -101,-78! -95,-69! -100,-60! -87,-59 -75,-62!', palette.cinnabar, {
      inside: disc(-85, -69, 3.4, palette.cream),
      stroke: 1.2,
    }),
    each([9, -1], (y, index) =>
      layers(
        shape(
          `M${-82 + index * 4} ${y - 6}H${82 - index * 5}a4 6 0 0 1 0 12H${-82 + index * 4}Z`,
          index ? palette.wood : darken(palette.wood, 0.2),
          { inside: line(`M-60 ${y}h30m20 2h36m14 -4h24`, { opacity: 0.45 }), stroke: 1.5 },
        ),
        shape(oval(-82 + index * 4, y, 4.5, 6), palette.lightWood, { stroke: 1.3 }),
      ),
    ),
    each([-58, -53, 53, 58], (x) =>
      shape(tube(`${x},-8 ${x + 2},4 ${x},16`, [2, 2]), palette.sand, { stroke: 0.9 }),
    ),
  );

const trough = (): Svg =>
  layers(
    shape('M-88 -15H22L28 -5L33 -15H88V-8H78Q74 16 56 17H-56Q-74 16 -78 -8H-88Z', '#B59A78', {
      inside: layers(
        line('M-78 -7H24M32 -7H78M-66 2q30 4 60 0t68 2M-50 10h70', { opacity: 0.45 }),
        line('M28 -5l-5 7l7 5l-4 10', { width: 1.6 }),
        shadow(box(-80, 9, 160, 10)),
      ),
    }),
    place(
      { x: -40, y: 2, turn: -8 },
      shape(box(-13, -6, 26, 12), palette.lightWood, { stroke: 1.1 }),
      each([-9, 9], (x) => disc(x, 0, 1.1, palette.ink)),
    ),
  );

const swan = (): Svg =>
  layers(
    each([0, 1, 2], (index) =>
      place(
        { x: -62, y: -4, turn: index * 20 - 14 },
        shape('4,4! -18,-6 -34,-28! -10,-20 8,-6!', palette.cream, { stroke: 1.4 }),
      ),
    ),
    shape('94,-68! 110,-58! 92,-59!', '#E2672F', { stroke: 1.2 }),
    union(
      [tube('58,4 84,-12 80,-36 74,-56 84,-66', [13, 8, 6, 6]), oval(87, -65, 9, 7.5)],
      palette.cream,
    ),
    place(
      { x: 85, y: -71 },
      shape('M-5 0L-7 -9L-2 -5L0 -11L3 -5L7 -9L5 0Z', palette.gold, { stroke: 1 }),
    ),
    disc(89, -66, 1.7, palette.ink),
    hull(palette.cream, palette.blue, scales({ x: -80, y: 2, width: 160, height: 18 }, 5)),
    ornaments((x, y) => disc(x, y, 2.4, palette.gold, 0.6)),
  );

const dragon = (): Svg =>
  layers(
    shape('-86,-44! -92,-62! -75,-52!', palette.gold, { stroke: 1.2 }),
    shape(tube('-60,0 -86,-16 -90,-34 -82,-48', [11, 6, 2]), palette.green),
    shape('74,-14! 62,-22! 71,-28! 60,-38! 71,-42! 63,-55! 75,-54! 68,-74! 86,-60!', palette.gold, {
      stroke: 1.2,
    }),
    shape(tube('58,2 80,-14 78,-36 83,-54', [13, 9, 8]), palette.green, {
      inside: scales({ x: 50, y: -60, width: 44, height: 70 }, 3.5),
    }),
    fill('88,-52! 107,-55! 104,-42!', palette.darkRed),
    teeth({ x: 94, y: -53, count: 4, length: 4, turn: -6 }),
    shape('75,-56 84,-66 96,-62 108,-62 109,-55! 90,-51! 105,-42! 92,-40 78,-46', palette.green),
    glare({ x: 88, y: -58 }, 0.85),
    hull(palette.green, palette.darkFir, scales({ x: -80, y: 2, width: 160, height: 18 }, 4)),
    repeat(6, (index) =>
      place(
        { x: index * 21 - 52, y: -Math.abs(index - 2.5) * 1.5 + 3 },
        disc(0, 0, 8.5, index % 2 ? palette.gold : palette.cinnabar, 1.3),
        disc(0, 0, 2.4, palette.steel, 0.8),
      ),
    ),
  );

const stove = (): Svg =>
  layers(
    shape(tube('-76,-68 -80,-76 -90,-78 -99,-84', [3, 5.5, 4.5, 1]), palette.paper, { stroke: 1 }),
    shape('M-94 18V-44L-86 -52V-64H-89V-70H-63V-64H-66V-52L-50 -44V-8H76V18Z', palette.cream, {
      inside: layers(
        shadow(box(-94, 12, 172, 8)),
        line('M-94 -44h44M-82 -58h7M-40 -1h10m-5 5h10M56 3h10', { opacity: 0.5 }),
      ),
    }),
    shape('M-86 -8V-22a14 14 0 0 1 28 0V-8Z', palette.ink, {
      inside: fill('-83,-7! -81,-22! -77,-16! -72,-30! -68,-17! -63,-23! -61,-7!', '#F59A34'),
      stroke: 1.2,
    }),
    shape(box(-97, -9, 177, 5), palette.wood, { stroke: 1.2 }),
    shape(
      'M-48 -10H52V8q-6 6 -12.5 0t-12.5 0t-12.5 0t-12.5 0t-12.5 0t-12.5 0t-12.5 0t-12.5 0Z',
      palette.cinnabar,
      {
        inside: repeat(5, (index) =>
          shape(
            box(index * 20 - 48, index % 2 ? -10 : -1, 20, 14),
            index % 2 ? palette.gold : palette.blue,
            { stroke: 0.8 },
          ),
        ),
        stroke: 1.3,
      },
    ),
    each([-82, -64], (x) => rosette(x, 5, 7, { petal: palette.blue, heart: palette.gold })),
  );

/** Bow to the right, with the origin amidships on the waterline. */
export const boats: Sheet<BoatId> = {
  duck: boat(duck),
  raft: boat(raft),
  trough: boat(trough),
  swan: boat(swan),
  dragon: boat(dragon),
  stove: boat(stove),
};
