import { dots, layers, line, rosette, shadow, shape, type Svg, each } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { eye } from '../fish/parts';

const SKIN = '#9DB868';
const PLATES =
  'M-34 -20L-26 -8L-32 6M-26 -8L-18 -13L-17 -34M-18 -13L-4 -8L-6 6M-4 -8L8 -14L6 -34M8 -14L18 -7L16 6M18 -7L28 -16';

export function turtle(): Svg {
  const freckled = {
    inside: dots({ x: -60, y: -20, width: 126, height: 62 }, 6, 1.2, palette.green),
    stroke: 1.5,
  };
  return layers(
    shape('24,4! 38,16 40,33! 26,24 14,8!', darken(SKIN, 0.25), { stroke: 1.4 }),
    shape('-42,0! -58,2! -42,8!', SKIN, { stroke: 1.3 }),
    shape('-26,6! -38,22 -58,25! -50,13 -40,4!', SKIN, freckled),
    shape('26,-6! 40,-11 50,-18 61,-14 65,-5! 57,1 44,3 28,10!', SKIN, freckled),
    shape('-42,4! -24,15 10,17 34,6!', palette.sky, { inside: line('M-20 4v14M-4 4v14M12 4v14') }),
    shape('-46,3! -36,-19 -8,-32 20,-24 36,1! -4,6', '#A9692F', {
      inside: layers(
        shadow('-46,-6! -4,-2 36,-8! 36,10! -46,10!'),
        line(PLATES, { width: 1.3 }),
        each(
          [
            { x: -5, y: -20 },
            { x: -17, y: -4 },
            { x: 7, y: -4 },
          ],
          ({ x, y }) => rosette(x, y, 6),
        ),
      ),
    }),
    shape('-48,1! -4,3 37,-2! 38,4! -4,9 -48,6!', palette.gold, { stroke: 1.3 }),
    shape('24,8 18,26 -2,37 -16,38! 0,25 10,9', SKIN, freckled),
    eye({ x: 54, y: -10 }, 3.2),
    line('64,-5 58,-3 53,-4.5', { width: 1.2 }),
  );
}
