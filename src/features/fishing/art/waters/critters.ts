import {
  disc,
  dots,
  type Drawing,
  each,
  fill,
  layers,
  line,
  mirrored,
  oval,
  place,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { crown, eye, leg } from '../fish/parts';

const critter = (draw: () => Svg): Drawing => ({ bounds: standing(64, 68), draw });

export function frogBody(colour: Colour = '#8DB545'): Svg {
  return layers(
    mirrored(shape('6,-2 12,-15 19,-13 16,-3! 22,0! 8,0!', colour, { stroke: 1.2 })),
    shape('0,0 -11,-4 -11,-16 -13,-22 0,-28 13,-22 11,-16 11,-4', colour, {
      inside: fill(oval(0, -6, 7, 10), palette.sky),
      stroke: 1.4,
    }),
    mirrored(
      leg('8,-12 7,-5 6,0', colour, 2.2),
      disc(7.5, -27, 4.8, colour, 1.2),
      eye({ x: 7.5, y: -27 }, 3.2, palette.gold),
    ),
    line('-9,-21 0,-17.5 9,-21', { width: 1.2 }),
  );
}

/** She keeps the arrow that the prince shot. */
export const frogPrincess = critter(() =>
  layers(
    frogBody(),
    place({ y: -30, scale: 0.55 }, crown()),
    line('M-22 -15L22 -22', { width: 1.4 }),
    shape('21,-25! 29,-23! 22,-19!', palette.steel, { stroke: 0.8 }),
    shape('-18,-16! -26,-19! -24,-14.5! -25,-10!', palette.cinnabar, { stroke: 0.8 }),
  ),
);

interface Plumage {
  readonly head: Colour;
  readonly body: Colour;
  readonly wing: Colour;
  readonly beak: Colour;
}

const bird = ({ head, body, wing, beak }: Plumage): Drawing =>
  critter(() =>
    layers(
      line('M-2 -9V0h5M4 -9V0h5', { width: 1.6, colour: '#C8602A' }),
      shape('-23,-23! -8,-22 6,-25 15,-19 10,-9 -8,-8', body, { stroke: 1.3 }),
      shape('15,-34! 27,-30! 15,-28!', beak, { stroke: 1 }),
      shape('5,-22! 4,-32 10,-38 17,-33 14,-21!', head, { stroke: 1.3 }),
      shape('5,-19 -4,-12 -20,-18! -6,-21', wing, { stroke: 1 }),
      eye({ x: 12, y: -33 }, 1.8),
    ),
  );

export const drake = bird({
  head: '#2F7A55',
  body: palette.sand,
  wing: palette.wood,
  beak: palette.gold,
});
export const gull = bird({
  head: palette.cream,
  body: palette.cream,
  wing: palette.steel,
  beak: palette.gold,
});

export const heron = critter(() =>
  layers(
    line('M-2 -22V0h5M2 -22l7 8l-9 2', { width: 1.4 }),
    shape(
      '-21,-18! -10,-33 3,-36 7,-43 1,-54 6,-62 13,-60 13,-56 7,-54 13,-43 10,-28 -2,-21',
      palette.cream,
      { stroke: 1.3 },
    ),
    shape('5,-31 -4,-22 -22,-17! -9,-32', '#8E9CA8', { stroke: 1 }),
    shape('12,-61! 28,-56! 12,-56!', palette.gold, { stroke: 0.9 }),
    line('7,-62 -1,-63 -7,-58', { width: 1.6 }),
    disc(9, -59, 1.1, palette.ink),
  ),
);

export const seal = critter(() =>
  layers(
    shape(
      '-29,-12! -22,-7 -8,-16 4,-22 8,-33 18,-34 25,-27 19,-21 17,-6 6,0 -18,-1 -30,-2! -25,-5!',
      '#9AA3AB',
      { inside: dots({ x: -18, y: -18, width: 24, height: 12 }, 5, 0.9, '#5F6A74'), stroke: 1.3 },
    ),
    shape('6,-10! 12,0! 0,0', '#7B858E', { stroke: 1 }),
    each(
      [
        { x: 16, y: -29 },
        { x: 24, y: -27.5 },
      ],
      ({ x, y }) => disc(x, y, 1.6, palette.ink),
    ),
    line('M21 -24l7 2M20 -24l4 5', { width: 0.7 }),
  ),
);

const wake = (half: number): Svg =>
  line(`M${-half} 1h${2 * half}m${-half * 1.6} 4h${half}`, { colour: palette.cream, width: 1.4 });

export const swanPrincess: Drawing = {
  bounds: standing(84, 74, 8),
  draw: () =>
    layers(
      wake(38),
      shape('21,-52! 33,-45! 20,-46!', palette.cinnabar, { stroke: 0.9 }),
      shape(
        '-34,-20! -14,-13 8,-15 12,-23 4,-39 7,-53 17,-55 22,-50 20,-45! 13,-46 13,-39 23,-22 22,-6 10,0! -18,0! -28,-8',
        palette.cream,
        { inside: fill('M-34 -5Q0 2 26 -9V2H-34Z', palette.steel, 0.6), stroke: 1.3 },
      ),
      shape(
        '8,-9 2,-22 -12,-30 -27,-39! -24,-29! -32,-29! -25,-21! -30,-18! -20,-12 -6,-5',
        palette.cream,
        {
          inside: line('M-24 -29Q-12 -24 -4 -17M-25 -21Q-14 -18 -6 -12M-3 -22q7 7 1 14', {
            width: 0.8,
          }),
          stroke: 1.2,
        },
      ),
      place({ x: 12, y: -54, scale: 0.5, turn: -8 }, crown()),
      disc(16, -50, 1.2, palette.ink),
    ),
};

const duck = (body: Colour, wing: Colour): Svg =>
  layers(
    shape('14,-23! 25,-19! 14,-17!', palette.ochre, { stroke: 0.9 }),
    shape('-20,-14! -6,-12 4,-13! 3,-22 10,-27 16,-21 13,-13! 16,-5 10,0! -12,0!', body, {
      stroke: 1.2,
    }),
    shape('5,-8 -3,-3 -14,-9! -4,-10', wing, { stroke: 0.9 }),
    disc(11, -22, 1.2, palette.ink),
  );

export const ducklings: Drawing = {
  bounds: standing(116, 32, 8),
  draw: () =>
    layers(
      wake(52),
      place({ x: 28 }, duck(palette.wood, palette.blue)),
      each([-5, -25, -45], (x) => place({ x, scale: 0.48 }, duck(palette.gold, palette.sky))),
    ),
};
