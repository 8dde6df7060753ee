import {
  disc,
  each,
  layers,
  line,
  nib,
  place,
  puff,
  repeat,
  shadow,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { chain } from './cat';

const LEAF = '0,0! -4,-3 -3,-6! -6,-9 -3,-12! -3,-16 0,-18 3,-16 3,-12! 6,-9 3,-6! 4,-3';

const BOUGHS = [
  [-74, -168, 44],
  [78, -172, 48],
  [0, -205, 56],
  [-40, -184, 40],
  [132, -160, 32],
  [44, -180, 38],
] as const;

/** The green oak with its golden chain. About 290 wide and 250 high, with its origin on the ground. */
export function oak(leaves: Colour = palette.green): Svg {
  const random = seededRandom('oak');
  const crown = each(BOUGHS, ([x, y, radius], index) => {
    const tint = index < 3 ? darken(leaves, 0.22) : leaves;
    const sprigs = repeat(radius / 4, (leaf) => {
      const reach = radius * 0.85 * Math.sqrt(((leaf + 0.5) * 4) / radius);
      const at = {
        x: x + Math.cos(leaf * 2.4) * reach,
        y: y + Math.sin(leaf * 2.4) * reach * 0.55,
      };
      return leaf % 5 === 4
        ? disc(at.x, at.y, 3, palette.gold, nib.pattern)
        : place(
            { ...at, turn: random.between(120, 240), scale: 0.7 },
            shape(LEAF, lighten(tint, 0.2), { stroke: 0.6 }),
          );
    });
    const outline = puff(
      { x, y, radiusX: radius * 1.15, radiusY: radius * 0.72, bumps: 15 },
      random,
    );
    return shape(outline, tint, { stroke: nib.building, inside: sprigs });
  });
  const bark = layers(
    line('M-14 -4Q-8 -60 -12 -130M2 -10Q6 -70 0 -150M16 -2Q12 -50 14 -120', { opacity: 0.45 }),
    shadow('M10 4Q14 -80 6 -170H60V4Z'),
  );
  return layers(
    union(
      [
        '-44,0! -26,-16 -21,-70 -22,-130 -10,-180! 12,-180! 22,-130 21,-70 27,-16 48,0! 14,2 -16,3',
        tube('-8,-108 -40,-132 -70,-162', [12, 8, 5]),
        tube('8,-112 56,-138 128,-152', [12, 8, 4]),
      ],
      palette.darkWood,
      { inside: bark },
    ),
    chain('-22,-108 0,-94 22,-90', 3.4),
    chain('-22,-76 0,-62 22,-58', 3.4),
    chain('-23,-44 0,-30 25,-26', 3.4),
    crown,
  );
}
