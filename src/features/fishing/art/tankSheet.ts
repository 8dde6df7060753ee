import {
  box,
  centred,
  disc,
  each,
  fill,
  haze,
  layers,
  line,
  place,
  repeat,
  rosette,
  shape,
  type Sheet,
  standing,
  type Svg,
} from '@/art/kit';
import { rock } from '@/art/nature/rock';
import { type Colour, palette } from '@/art/palette';
import { effects } from './tackle/effects';
import { shell, starfish, sunkenChest } from './waters/finds';
import { coral, pondweed, ribbonWeed } from './waters/plants';
import { at, bed, depths, TILE, tile } from './waters/strips';
import { palace } from './waters/wonders';

export const LID_HEIGHT = 84;
export const BENCH_HEIGHT = 92;

const SHALLOW = '#A5D2C6';
const SCALLOP = 32;

const plank = (y: number, height: number, colour: Colour): Svg =>
  shape(box(-8, y, TILE + 16, height), colour, { stroke: 1.6 });

const lid = (): Svg =>
  layers(
    fill(box(0, LID_HEIGHT - 10, TILE, 28), palette.cream, 0.5),
    line(`M0 ${LID_HEIGHT + 18}${'q8 5 16 0t16 0'.repeat(TILE / SCALLOP)}`, {
      width: 1.4,
      colour: palette.cream,
    }),
    repeat(TILE / SCALLOP, (index) =>
      place(
        { x: (index + 0.5) * SCALLOP, y: LID_HEIGHT - 12 },
        shape('-16,0! -12,12 0,21! 12,12 16,0!', palette.lightWood, { stroke: 1.3 }),
        disc(0, 9, 2.6, palette.darkRed),
      ),
    ),
    repeat(3, (row) => plank(row * 22 - 2, 22, palette.wood)),
    plank(LID_HEIGHT - 22, 12, palette.cinnabar),
  );

const bench = (): Svg =>
  layers(
    plank(-BENCH_HEIGHT + 8, BENCH_HEIGHT, palette.darkWood),
    repeat(10, (index) =>
      rosette(index * 80 + 40, -42, 22, { petal: palette.wood, heart: palette.gold }),
    ),
    plank(-BENCH_HEIGHT + 1, 12, palette.cinnabar),
  );

export const tankSheet = {
  water: depths([SHALLOW, '#93C7C0', '#80BAB9', '#6EACB2', '#5F9EAA']),
  sand: bed('#E6CF94', () =>
    layers(
      each(
        [40, 262, 548, 730],
        (x, index) =>
          at(x, -26, 0.95, coral(index % 2 ? '#E9836A' : '#F0B24A')) +
          at(x + 16, -16, 0.7, rock('#B5A795')),
      ),
      each([150, 486], (x) => at(x, -16, 0.8, starfish('#DD5A34'))),
      each([200, 340, 430, 680], (x) => at(x, -8, 0.9, shell())),
    ),
  ),
  chest: { bounds: centred(80), draw: sunkenChest },
  palace: { bounds: standing(300, 170), draw: () => haze(palace(), 0.2, SHALLOW) },
  lid: tile(0, LID_HEIGHT + 24, lid),
  bench: tile(-BENCH_HEIGHT, 0, bench),
  ribbonWeed: ribbonWeed(palette.green),
  pondweed: pondweed(palette.moss),
  bubble: effects.bubble,
  glow: effects.glow,
} satisfies Sheet;
