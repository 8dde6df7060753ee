import {
  disc,
  each,
  layers,
  line,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { minerals } from '../minerals';
import { druse, glint, lump, spiral } from '../stonework';

export const ammonite = (): Svg =>
  layers(
    shape('M4 8L30 4L32 22Q14 30 0 24Z', palette.sand, { stroke: nib.prop }),
    shape(lump({ radius: 25, roughness: 0.01 }, seededRandom('ammonite')), palette.paper, {
      stroke: nib.prop,
      inside: repeat(18, (rib) =>
        place({ turn: rib * 20 }, line('M4 0q10 5 22 0', { colour: palette.wood })),
      ),
    }),
    line(spiral(25, 2.25), { width: nib.prop }),
  );

export const fishBones = (): Svg =>
  layers(
    each([11, 16, 18, 17, 14, 10], (reach, index) =>
      shape(
        tube(
          `${10 - index * 9},${-reach} ${16 - index * 9},0 ${10 - index * 9},${reach}`,
          [0.6, 2.4, 0.6],
        ),
        palette.paper,
        { stroke: nib.pattern },
      ),
    ),
    shape(tube('24,0 -42,0', [2.6, 1.8]), palette.paper, { stroke: nib.pattern }),
    shape('-40,0! -56,-15! -51,0 -56,15!', palette.paper, { stroke: nib.prop }),
    shape('22,-16! 40,-11 53,-1! 42,3! 50,8! 36,14 22,16! 25,0', palette.paper, {
      stroke: nib.prop,
    }),
    disc(35, -4, 3.2, palette.ink),
  );

export const potOfCoins = (): Svg =>
  place(
    { turn: 18 },
    each(
      [
        [-9, -23],
        [9, -23],
        [0, -28],
        [24, -30],
        [35, -20],
      ],
      ([x = 0, y = 0]) => disc(x, y, 6, minerals.brightGold, nib.pattern),
    ),
    shape('-17,-22! 17,-22! 14,-14! 26,2 14,27! -14,27! -26,2 -14,-14!', palette.cinnabar, {
      stroke: nib.building,
      inside: layers(
        line(zigzag(-28, -5, 56, 4), { colour: palette.cream, width: nib.prop }),
        rosette(0, 10, 9),
        shadow('M10 -24Q22 4 4 30H30V-24Z'),
      ),
    }),
  );

export function geode(colour: Colour): Svg {
  const outline = '-46,8 -34,-22 -4,-36 32,-26 47,4 30,30 -18,33';
  const crystals = layers(
    place({ x: -12, y: 26, turn: 8 }, druse(colour)),
    place({ x: 20, y: 22, turn: -26, scale: 0.7 }, druse(colour)),
    place({ x: 4, y: -29, turn: 186, scale: 0.5 }, druse(colour)),
  );
  return layers(
    shape(outline, minerals.granite, { stroke: nib.building }),
    place({ scale: 0.89 }, shape(outline, lighten(colour, 0.6), { stroke: nib.none })),
    place(
      { scale: 0.78 },
      shape(outline, darken(colour, 0.62), {
        stroke: nib.pattern,
        inside: place({ scale: 1.15 }, crystals),
      }),
    ),
    glint(-20, -10, 5),
  );
}

export const snowflake = (): Svg =>
  repeat(6, (arm) =>
    place(
      { turn: arm * 60 },
      line('M0 0V-32M-9 -27L0 -19L9 -27M-6 -15L0 -9L6 -15', { colour: palette.cream, width: 2.4 }),
    ),
  ) + disc(0, 0, 4, palette.cream);
