import { around, star } from '@/art/items/parts';
import { box, centred, disc, each, layers, oval, place, repeat, type Svg } from '@/art/kit';
import { lighten, palette } from '@/art/palette';
import { townsman } from '@/art/people/townsfolk';
import { axeInStump, barrel, logPile } from '@/art/realm/goods';
import { hall } from '@/art/realm/hall';
import { beam, bit, hatch, put, solid } from '@/art/realm/parts';
import { sized } from '../sized';
import type { Design } from './design';
import { openShed, shelter } from './shelter';

const ROOF = palette.water;
const SAW = { x: -14, y: -21 };

const saw = sized(1, centred(34), () =>
  layers(
    bit(star(14, 16, 12.5), lighten(palette.steel, 0.4)),
    hatch(oval(0, 0, 8.5)),
    around(3, disc(0, -6, 1.4, palette.ink)),
    disc(0, 0, 2.6, palette.cinnabar, 0.8),
  ),
);

const sawBench = (): Svg =>
  layers(
    each([-42, 8], (x) => beam(`M${x - 5} 3l8 -13m2 13l-8 -13`, 1.6, palette.darkWood)),
    solid('M-52 -17H16a3 5 0 0 1 0 10H-52Z', palette.wood, hatch('M-46 -14h20m8 4h24')),
    bit(oval(-52, -12, 3, 5), palette.lightWood),
    bit('-26,4! -15,-3 -3,4!', palette.sky),
  );

const planks = (): Svg =>
  repeat(4, (plank) => bit(box((plank % 2) * 2 - 14, -3 - plank * 3, 26, 3), palette.sky));

const loft = (width: number): Svg =>
  place(
    { x: -14, y: -2 },
    shelter(width, 38),
    place({ y: -38 }, hall({ width, logs: 24, roof: ROOF })),
  );

export const sawmill: Design = {
  stages: [
    () =>
      layers(
        place({ x: -14, y: -2 }, openShed(62, 40, ROOF)),
        place({ x: 38 }, logPile(3)),
        sawBench(),
      ),
    () =>
      layers(
        place({ x: 30, y: -6 }, hall({ width: 46, logs: 46, roof: ROOF })),
        place({ x: -14, y: -2 }, openShed(68, 40, ROOF)),
        place({ x: 38 }, logPile(3)),
        sawBench(),
      ),
    () =>
      layers(
        place({ x: 34, y: -6 }, hall({ width: 42, logs: 50, roof: ROOF })),
        loft(68),
        place({ x: 38 }, logPile(4)),
        sawBench(),
      ),
    () =>
      layers(
        place(
          { x: 36, y: -6 },
          hall({ width: 36, stone: 44, logs: 24, roof: ROOF, cap: 'tent', rise: 30 }),
        ),
        loft(70),
        place({ x: -14, y: -64 }, hall({ width: 28, roof: palette.gold, cap: 'keel', rise: 30 })),
        place({ x: 38 }, logPile(4)),
        sawBench(),
      ),
  ],
  additions: [
    () => put({ x: 52, y: 7, scale: 0.7 }, axeInStump()),
    () => place({ x: -42, y: 10 }, planks()),
    () => put({ x: 17, y: 8, scale: 0.85, flip: true }, townsman(palette.cinnabar)),
    () =>
      put(
        { x: -58, y: 2, scale: 0.9 },
        each([0, 4], (x) => place({ x, turn: 7 }, bit(box(-2, -46, 4, 46), palette.sky))),
      ),
    () => put({ x: 35, y: 10, scale: 0.85 }, barrel()),
  ],
  summit: { x: 36, y: -102 },
  wheel: { drawing: saw, hubs: [SAW, SAW, SAW, SAW], secondsPerTurn: 3 },
};
