import { fill, layers, line, place, repeat, shape, type Svg } from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { tail } from '../fish/fins';
import { eye } from '../fish/parts';

export function swordfish(colour: Colour = '#4468A8'): Svg {
  const fins = darken(colour, 0.2);
  const rays = line(
    repeat(6, (index) => `M${14 - index * 5} -8l-10 -30`),
    { width: 0.8, colour: lighten(colour, 0.5) },
  );
  const inside = layers(
    fill('36,2! 10,1 -20,2 -50,1! -50,20! 36,20!', '#DDE6EC'),
    line(
      repeat(7, (index) => `M${6 - index * 7} -9q-2 5 0 9`),
      { width: 1.3, colour: lighten(colour, 0.55) },
    ),
    line('16,-12 12,0 16,12'),
  );
  return layers(
    place({ x: -46, scale: 0.92 }, tail('moon', fins)),
    shape('16,-9! 10,-27 -8,-38! -4,-25 -10,-15 -30,-7!', fins, { inside: rays, stroke: 1.4 }),
    shape('-24,6! -33,15! -33,4!', fins, { stroke: 1.2 }),
    shape('30,-4! 67,-2! 30,1.5!', palette.steel, { stroke: 1.2 }),
    shape(
      '35,-3.5! 22,-10 4,-13 -22,-9 -48,-2! -48,2! -22,9 2,13 22,9 38,4! 26,2.5! 35,1!',
      colour,
      { inside, stroke: 1.6 },
    ),
    shape('11,5! 4,17 -10,25! -3,14 2,5!', fins, { stroke: 1.2 }),
    eye({ x: 23, y: -3 }, 3.2),
  );
}
