import { dots, each, layers, line, place, repeat, shadow, shape, type Svg } from '@/art/kit';
import { type Colour, darken, lighten } from '@/art/palette';
import { eye, leg, whisker } from '../fish/parts';

function claw(colour: Colour): Svg {
  const knobs = dots({ x: 0, y: -10, width: 18, height: 18 }, 5, 0.9, lighten(colour, 0.5));
  return shape('-2,0 4,-9 18,-11 33,-3! 22,-4 15,-1! 22,3 30,3! 19,10 5,8', colour, {
    inside: knobs + shadow('M0 4H34V12H0Z'),
    stroke: 1.5,
  });
}

/** One side of the body, which is seen from above. */
const flank = (colour: Colour, clawScale: number): Svg =>
  layers(
    each([-8, -1, 6, 13], (x) =>
      leg(`${x},-8 ${x - 3},-21! ${x - 12},-28`, darken(colour, 0.2), 1.7),
    ),
    whisker('34,-3 48,-8 58,-6 65,-11', lighten(colour, 0.3), 0.9),
    leg('17,-7 21,-22! 34,-25', colour, 4),
    place({ x: 30, y: -25, turn: -4, scale: clawScale }, claw(colour)),
    shape('-42,0! -50,-13 -59,-14 -60,-6', darken(colour, 0.12), { stroke: 1.2 }),
  );

export function crayfish(colour: Colour = '#C8482A', clawScale = 1): Svg {
  const shell = layers(
    dots({ x: -10, y: -12, width: 26, height: 24 }, 5, 0.8, lighten(colour, 0.5)),
    line('M20 -13Q10 0 20 13'),
    shadow('M-14 6H44V16H-14Z'),
  );
  return layers(
    flank(colour, clawScale),
    place({ stretch: -1 }, flank(colour, clawScale)),
    shape('-42,0! -56,-6 -64,0 -56,6', colour, { stroke: 1.2 }),
    repeat(5, (index) =>
      place(
        { x: -42 + index * 7.5, scale: 0.72 + index * 0.07 },
        shape('6,-11! -3,-12! -6,0 -3,12! 6,11!', index % 2 ? lighten(colour, 0.15) : colour, {
          stroke: 1.2,
        }),
      ),
    ),
    shape('-11,0 -6,-11 12,-13 29,-8 42,0! 29,8 12,13 -6,11', colour, { inside: shell }),
    each([-6.5, 6.5], (y) => eye({ x: 31, y }, 3.2)),
  );
}
