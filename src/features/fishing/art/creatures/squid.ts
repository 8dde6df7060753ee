import { dots, each, fill, layers, oval, shadow, shape, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { eye } from '../fish/parts';

const SKIN = '#F0B3A4';
const DARK = '#D9756E';
const ARMS = [
  '22,-5 34,-11 45,-11 52,-17',
  '22,5 34,11 45,11 52,17',
  '22,-2 37,-5 48,-3 58,-6',
  '22,2 37,4 48,3 57,7',
];

export const squid = (): Svg =>
  layers(
    shape('-66,0! -46,-23! -26,-7! -26,7! -46,23!', DARK, { stroke: 1.4 }),
    each([-1, 1], (side) =>
      shape(
        tube(`22,0 34,${side * 17} 50,${side * 24} 66,${side * 19}`, [2, 1.3, 1.2, 1.2, 3.8, 0.4]),
        DARK,
        { stroke: 1.1 },
      ),
    ),
    each(ARMS, (arm) => shape(tube(arm, [3.4, 2.6, 0.4]), SKIN, { stroke: 1.1 })),
    shape(oval(16, 0, 12, 10), SKIN),
    shape('-64,0! -40,-9 -12,-13 8,-12! 5,0 8,12! -12,13 -40,9', SKIN, {
      inside: layers(
        dots({ x: -56, y: -12, width: 62, height: 16 }, 5, 1.1, palette.cinnabar),
        fill('M3 -14h6v28h-6Z', DARK),
        shadow('M-64 6H10V14H-64Z'),
      ),
    }),
    eye({ x: 17, y: -1 }, 5.8),
  );
