import { fill, layers, line, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { glare, teeth } from '../fish/parts';

const SKIN = '#8497A6';
const BODY =
  '66,-3! 48,-12 20,-16! 10,-26 -4,-33! -3,-22 -7,-14! -28,-8! -35,-13! -35,-6! -44,-5 -54,-19 -66,-28! -60,-11 -55,1! -62,17! -51,11 -43,4 -33,7! -34,14! -24,9! 4,16 34,15 54,7';

export const shark = (): Svg =>
  layers(
    shape(BODY, SKIN, {
      inside: layers(
        fill('66,-1! 42,0 14,5 -20,4 -44,2! -30,8! -24,22! 66,22!', palette.cream),
        line('M28 -6q-3 6 0 12M24 -6q-3 6 0 12M20 -5q-3 5 0 11'),
      ),
    }),
    shape('55,4! 44,4 34,2! 39,10 48,10.5', palette.darkRed, { stroke: 1.1 }),
    teeth({ x: 36, y: 3, count: 5, length: 4, gap: 3.6, turn: 4 }),
    shape('17,8! 8,22 -8,31! -2,19 1,9!', SKIN, { stroke: 1.4 }),
    glare({ x: 47, y: -4.5 }, 0.8),
  );
