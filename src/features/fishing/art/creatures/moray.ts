import { across, disc, each, fill, layers, ribs, shape, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { scatter } from '@/core/scatter';
import { eye, teeth } from '../fish/parts';

const SPINE = '40,-8 20,-5 4,12 -16,10 -28,-9 -46,-10 -64,10';
const GIRTH = [10, 10, 9, 7, 5, 0.6];
const SKIN = '#8FA83A';

export function moray(): Svg {
  const spots = each(ribs(SPINE, GIRTH), (rib, index) => {
    const { x, y } = across(rib, scatter(index) * 1.5 - 0.6);
    return disc(x, y, rib.halfWidth * 0.22, palette.darkFir);
  });
  return layers(
    shape(tube(SPINE, [10, 16, 15, 13, 10, 2], [1, 0]), palette.gold, { stroke: 1.2 }),
    shape(tube(SPINE, GIRTH), SKIN, {
      inside: fill(tube(SPINE, GIRTH, [-0.5, -1]), palette.sky) + spots,
    }),
    fill('42,-8! 61,-12! 59,3!', palette.darkRed),
    teeth({ x: 48, y: -8.5, count: 4, length: 4, turn: -11 }),
    teeth({ x: 48, y: -3, count: 4, length: -4, turn: 24 }),
    shape('M36 -18Q48 -23 56 -17L65 -14Q66 -11 62 -11L44 -6.5L62 3Q62 6 57 6Q46 5 36 2', SKIN),
    eye({ x: 49, y: -14.5 }, 3, palette.gold),
    disc(35, -6, 2, palette.ink),
  );
}
