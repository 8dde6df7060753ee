import { disc, each, layers, line, place, repeat, shape, type Svg, tube } from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { eye } from '../fish/parts';

const HULL = '64,4 60,-13 38,-23 6,-20 -20,-7 -36,-5 -42,-18! -49,-16! -48,4 -28,22 8,32 46,26';

export function whaleBody(colour: Colour): Svg {
  const pleats = line(
    repeat(4, (index) => `M66 ${9 + index * 4}Q30 ${19 + index * 5} -14 ${17 + index * 5}`),
    { width: 0.8, opacity: 0.5 },
  );
  const inside = layers(
    repeat(9, (index) =>
      disc(22 - index * 7, -11 + index * 1.8 + (index % 2) * 5, 1.6, lighten(colour, 0.45)),
    ),
    shape('68,3! 48,10 28,8 0,15 -34,16! -34,40! 68,40!', palette.paper, {
      inside: pleats,
      stroke: 1.3,
    }),
  );
  return layers(
    shape(
      '-45,-11! -59,-17 -66,-32! -54,-29 -46,-23! -39,-31 -27,-34! -32,-19',
      darken(colour, 0.12),
      { stroke: 1.5 },
    ),
    shape(HULL, colour, { inside }),
    shape('18,13 10,28 -8,36! -3,24 5,13', darken(colour, 0.12), { stroke: 1.4 }),
  );
}

const spout = (): Svg =>
  each(['0,0 -2,-13 -9,-19 -15,-14', '1,0 3,-13 10,-19 16,-14', '0,0 0,-12 1,-24'], (jet) =>
    shape(tube(jet, [1, 2.4, 2.6, 0.8]), '#CDEBEA', { stroke: 1 }),
  );

export const whale = (): Svg =>
  layers(
    place({ x: 36, y: -22 }, spout()),
    whaleBody('#66788C'),
    disc(31, 4, 3.4, palette.blush),
    eye({ x: 35, y: -2 }, 3.4),
  );
