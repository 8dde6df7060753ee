import {
  centred,
  disc,
  type Drawing,
  each,
  layers,
  line,
  nib,
  place,
  rosette,
  shape,
  type Svg,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { minerals } from '../minerals';
import { glint, lump, underside } from '../stonework';

const SOCKETS = [
  { x: -14, y: -13, scale: 0.9 },
  { x: 15, y: -9, scale: 0.8 },
  { x: -1, y: 12, scale: 1.1 },
];

const bed = (): Svg =>
  shape(lump({ radius: 31, squareness: 3.4 }, seededRandom('coinVein')), palette.deepWater, {
    stroke: nib.building,
    inside: layers(
      line('-34,14 -18,4 -2,-4 14,-22 30,-26', { colour: palette.gold, width: 3 }),
      line('-2,-4 16,8 34,12', { colour: palette.gold, width: 2 }),
      underside(0, 0, 33),
    ),
  });

const coin = (): Svg =>
  layers(
    disc(0, 0, 13, palette.gold, nib.prop),
    disc(0, 0, 10, minerals.brightGold, nib.pattern),
    rosette(0, 0, 8, { petal: palette.cream }),
  );

export const coinVein: Drawing = {
  bounds: centred(72),
  draw: () =>
    layers(
      bed(),
      each(SOCKETS, (socket) => place(socket, coin())),
      glint(20, 14, 6),
    ),
};

export const spentCoinVein: Drawing = {
  bounds: centred(72),
  draw: () =>
    bed() +
    each(SOCKETS, (socket) =>
      place(
        socket,
        disc(0, 0, 12, darken(palette.abyss, 0.4), nib.prop),
        disc(0, 4, 3.5, palette.gold, nib.pattern),
      ),
    ),
};
