import { dots, fill, layers, line, place, shape, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { eye } from '../fish/parts';

const SKIN = '#46587F';
const WINGS =
  '50,0 48,-11 34,-20 18,-38 -12,-52! -5,-32 -11,-15 -26,-6 -28,0 -26,6 -11,15 -5,32 -12,52! 18,38 34,20 48,11';

const bothSides = (half: Svg): Svg => half + place({ stretch: -1 }, half);

export function manta(): Svg {
  const pattern = layers(
    fill('36,-5! 30,-18 12,-30! 18,-17 12,-6!', palette.cream),
    fill('8,-44! -12,-53! -7,-37!', palette.cream),
    dots({ x: -14, y: -24, width: 22, height: 20 }, 6, 1.1, palette.shallows),
    line('42,-17 24,-29 10,-40', { colour: palette.shallows }),
  );
  return layers(
    shape(tube('-24,0 -40,4 -54,-3 -66,2', [3, 1.4, 0.4]), SKIN, { stroke: 1.2 }),
    bothSides(shape('44,-13! 57,-14 64,-6! 56,-8 47,-5!', palette.steel, { stroke: 1.3 })),
    shape(WINGS, SKIN, { inside: bothSides(pattern) + line('M36 0H-26', { opacity: 0.5 }) }),
    bothSides(eye({ x: 43, y: -10 }, 3)),
  );
}
