import { disc, each, fill, layers, line, place, scales, shape, type Svg, tube } from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { GLOWS } from '../colours';
import { tail } from '../fish/fins';
import { glare, leg, teeth } from '../fish/parts';

const SKIN = '#5E8C55';
const SPINE = '30,2 4,8 -18,12 -34,0 -40,-8';
const GIRTH = [24, 20, 10, 4];
const ANTLERS = [
  '30,-20 24,-34 26,-47',
  '25,-32 15,-37 11,-45',
  '46,-20 53,-33 51,-47',
  '52,-31 60,-36 63,-43',
];

export const swampSpirit = (): Svg =>
  layers(
    place({ x: -37, y: -6, turn: 40, scale: 0.72 }, tail('blaze', GLOWS.swampSpirit)),
    shape(
      '16,-18! 4,-30! 2,-20! -10,-25! -9,-13! -21,-15! -18,-3! -28,-4! -14,10!',
      GLOWS.swampSpirit,
      { stroke: 1.3 },
    ),
    shape(tube(SPINE, GIRTH), palette.fir, {
      inside:
        fill(tube(SPINE, GIRTH, [-0.5, -1]), palette.meadow) +
        scales({ x: -46, y: -24, width: 76, height: 56 }, 4, GLOWS.swampSpirit),
    }),
    each(ANTLERS, (spine) => leg(spine, palette.darkWood, 2.6)),
    each(
      [
        { x: 26, y: -47 },
        { x: 11, y: -45 },
        { x: 51, y: -47 },
        { x: 63, y: -43 },
      ],
      ({ x, y }) => disc(x, y, 2.8, GLOWS.swampSpirit, 0.8),
    ),
    leg('8,12 0,28 8,38', SKIN, 5),
    shape('6,35! 20,36! 15,40! 18,46! 11,44! 7,50! 3,40', palette.meadow, { stroke: 1.2 }),
    shape('14,-2 22,-20 40,-25 58,-17 64,2 56,18 36,23 20,16', SKIN),
    shape('16,6! 26,15 44,18 62,10! 60,28 52,43! 48,33! 40,49! 35,35! 26,42! 22,26', palette.sage, {
      inside: line('M26 16q0 12 2 20M35 18v14M43 19q1 12 -2 24M53 17q2 10 -1 20', {
        width: 0.9,
        colour: palette.fir,
      }),
      stroke: 1.4,
    }),
    shape('26,5! 44,8 61,4! 54,16 42,19 31,14', palette.ink, { stroke: 1.2 }),
    teeth({ x: 32, y: 7, count: 5, length: 5.5, gap: 5 }),
    glare({ x: 32, y: -7 }, 1.5, palette.darkFir),
    place({ x: 53, y: -7, flip: true }, glare({ x: 0, y: 0 }, 1.35, palette.darkFir)),
    place({ x: 39, y: -23, scale: 0.6 }, flyAgaric()),
  );
