import {
  box,
  centred,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  rosette,
  scales,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, darken, palette } from '@/art/palette';
import { minerals } from '../minerals';
import { moss, stone } from './stones';

export const plank = (length: number, thickness: number, colour: Colour = palette.wood): Svg =>
  shape(box(-length / 2, -thickness / 2, length, thickness), colour, {
    stroke: nib.prop,
    inside: layers(
      shadow(box(-length / 2, thickness / 5, length, thickness)),
      line(
        `M${-length * 0.35} ${-thickness / 6}h${length * 0.3}m${length * 0.1} 1h${length * 0.25}`,
        { opacity: 0.4, width: nib.pattern },
      ),
    ),
  });

const wheel = (): Svg =>
  layers(
    disc(0, 0, 9, minerals.iron, nib.prop),
    disc(0, 0, 6, palette.steel, nib.pattern),
    repeat(3, (spoke) => place({ turn: spoke * 60 }, line('M-6 0H6'))),
  );

export const cart: Drawing = {
  bounds: centred(72),
  draw: () =>
    layers(
      place({ y: 29 }, plank(64, 5, minerals.iron)),
      each(
        [
          [-16, -15],
          [16, -15],
          [0, -20],
        ],
        ([x = 0, y = 0]) => disc(x, y, 11, minerals.granite, nib.prop),
      ),
      shape('M-29 -12H29L23 18H-23Z', palette.wood, {
        inside:
          line('M-30 -1H30M-30 9H30', { opacity: 0.5 }) +
          mirrored(line('M23 -12L18 18', { colour: minerals.iron, width: 4 })),
      }),
      place({ y: -12 }, plank(62, 6, minerals.iron)),
      rosette(0, 3, 8, { petal: palette.cinnabar, heart: palette.gold }),
      mirrored(place({ x: 15, y: 19 }, wheel())),
    ),
};

/** Hangs from the origin. */
export const lamp = (): Svg =>
  layers(
    line(oval(0, 3, 3), { width: nib.building }),
    shape('M-10 14H10L8 33H-8Z', minerals.brightGold, {
      stroke: nib.building,
      inside:
        fill('0,17! 4,26 0,31 -4,26', minerals.copper) +
        line('M-5 14l1 19M5 14l-1 19', { width: nib.pattern }),
    }),
    shape('M-13 15Q-4 12 0 5Q4 12 13 15Z', palette.cinnabar, { stroke: nib.prop }),
    shape(box(-10, 33, 20, 4), palette.cinnabar, { stroke: nib.prop }),
  );

export const lantern: Drawing = {
  bounds: centred(72),
  draw: () =>
    layers(
      place(
        { x: 8, y: 0 },
        repeat(10, (ray) =>
          place({ turn: ray * 36 + 18 }, fill('M-3 -15L0 -26L3 -15Z', palette.sky)),
        ),
      ),
      place({ x: -21, turn: 90 }, plank(62, 9)),
      place({ x: -2, y: -27 }, plank(56, 8)),
      place({ x: 8, y: -24 }, lamp()),
      stone('-31,31! -28,20 -16,17 -6,24 10,22 26,24 31,31!', minerals.granite),
    ),
};

const gable = (): Svg =>
  layers(
    shape('M-70 -34L0 -80L70 -34Z', darken(palette.wood, 0.15), {
      inside: scales({ x: -70, y: -80, width: 140, height: 48 }, 5),
    }),
    mirrored(
      shape('M0 -90L82 -36L77 -27L0 -77Z', palette.darkRed, { stroke: nib.building }),
      repeat(7, (stud) => disc(7 + stud * 11, -79 + stud * 7.2, 1.6, palette.gold)),
    ),
    rosette(0, -55, 12, { petal: palette.paper }),
  );

export const oldMine: Drawing = {
  bounds: centred(200),
  draw: () =>
    layers(
      stone(
        'M-94 94L-95 -20L-82 -70L-46 -92L40 -94L80 -72L95 -16L94 94Z',
        minerals.granite,
        shadow('M60 -94L78 -20L72 96H100V-94Z'),
      ),
      shape(box(-50, -30, 100, 123), darken(palette.darkWood, 0.6), {
        inside:
          line('M-32 93V-8H32V93M-18 76V10H18V76', { colour: palette.darkWood, width: 5 }) +
          line('M-26 94L-8 66M26 94L8 66', { colour: palette.steel, width: 2 }),
      }),
      mirrored(place({ x: 54, y: 31, turn: 90 }, plank(126, 17))),
      place(
        { y: 18, turn: 17 },
        plank(128, 14, palette.lightWood),
        mirrored(disc(55, 0, 1.8, palette.ink)),
      ),
      place(
        { y: 44, turn: -14 },
        plank(128, 14, palette.lightWood),
        mirrored(disc(55, 0, 1.8, palette.ink)),
      ),
      line(
        'M-45 -22l30 0M-45 -22l24 16M-45 -22l8 26M-25 -22q-2 6 -5 10q-6 2 -10 7M-34 -22q-2 7 -8 9',
        { colour: palette.paper, width: nib.pattern },
      ),
      gable(),
      place(
        { y: -29 },
        plank(146, 14),
        line(zigzag(-68, 3, 136, 5), { colour: palette.darkRed, width: nib.prop }),
      ),
      moss(-66, -74, 22),
      moss(74, 90, 20),
      place({ x: -78, y: 94 }, flyAgaric()),
    ),
};
