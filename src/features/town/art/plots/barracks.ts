import { door } from '@/art/buildings/door';
import { flag } from '@/art/buildings/flag';
import { box, disc, each, layers, mirrored, oval, place, type Svg, zigzag } from '@/art/kit';
import { palette } from '@/art/palette';
import { banner, barrel } from '@/art/realm/goods';
import { hall, hipRoof, masonry, rowOf, timber } from '@/art/realm/hall';
import { beam, bit, ink, put } from '@/art/realm/parts';
import { shield, spear } from '@/art/realm/soldiers';
import type { Design } from './design';

const ROOF = palette.cinnabar;

const shieldAt = (index: number): Svg => shield(index % 2 ? palette.blue : palette.cinnabar);

const crossedSpears = (): Svg =>
  mirrored(put({ x: -11, y: 12, turn: 40, scale: 0.75 }, spear())) +
  disc(0, -1, 7, palette.gold, 1.1) +
  disc(0, -1, 2.6, palette.steel, 0.8);

/** The long house, hung with shields. */
const guardroom = (wall: Svg): Svg =>
  layers(
    wall,
    door({ width: 15, height: 23 }),
    each([-25, 25], (x) => place({ x, y: -15 }, rowOf(2, 27, shieldAt))),
  );

const lowHall = (): Svg =>
  layers(
    guardroom(timber(84, 32)),
    place({ y: -32 }, hipRoof(84, 24, ROOF)),
    place({ y: -46 }, crossedSpears()),
  );

const highHall = (wall: Svg): Svg =>
  layers(
    place({ y: -30 }, hall({ width: 78, logs: 25, roof: ROOF, rise: 22 })),
    guardroom(wall),
    bit(box(-44, -32, 88, 4), palette.gold),
    place({ y: -67 }, crossedSpears()),
  );

const spearRack = (): Svg =>
  rowOf(3, 15, () => put({ scale: 0.72 }, spear())) + beam('M-8 -15h16', 1.6, palette.darkWood);

const drum = (): Svg =>
  bit(box(-7, -10, 14, 10), palette.cinnabar, ink(zigzag(-7, -2, 14, 3.5), 0.9, palette.gold)) +
  bit(oval(0, -10, 7, 2.4), palette.cream);

export const barracks: Design = {
  stages: [
    lowHall,
    () =>
      place({ x: -32, y: -8 }, hall({ width: 26, logs: 62, roof: ROOF, cap: 'tent', rise: 24 })) +
      lowHall(),
    () =>
      place({ x: -40, y: -6 }, hall({ width: 26, logs: 74, roof: ROOF, cap: 'tent', rise: 24 })) +
      highHall(timber(84, 30)),
    () =>
      mirrored(
        place(
          { x: 42, y: -4 },
          hall({ width: 24, stone: 76, roof: palette.gold, cap: 'tent', rise: 26 }),
        ),
      ) + highHall(masonry(86, 30)),
  ],
  additions: [
    () => place({ x: -53, y: 5 }, spearRack()),
    () => put({ x: 46, y: 3, scale: 0.8, stretch: 1.2 }, banner(palette.blue)),
    () => place({ x: -36, y: 9 }, drum()),
    () => place({ x: 53, y: 8 }, barrel()),
    () => mirrored(put({ x: 9, y: -22, scale: 0.7 }, flag(palette.gold))),
  ],
  summit: { x: -42, y: -104 },
};
