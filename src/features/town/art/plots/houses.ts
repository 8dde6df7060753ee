import { door } from '@/art/buildings/door';
import { izba, IZBA_CHIMNEY } from '@/art/buildings/izba';
import { box, disc, layers, place, type Svg } from '@/art/kit';
import { bush } from '@/art/nature/bush';
import { palette } from '@/art/palette';
import { railFence, sunflower } from '@/art/realm/goods';
import { hall } from '@/art/realm/hall';
import { beam, bit, ink, put } from '@/art/realm/parts';
import type { Point } from '@/core/geometry';
import type { Design } from './design';

const cottage = (x: number, scale: number): Svg => put({ x, scale }, izba({ roof: palette.green }));

const chimneyOf = (x: number, scale: number): Point => ({
  x: x + IZBA_CHIMNEY.x * scale,
  y: IZBA_CHIMNEY.y * scale,
});

const goose = (): Svg =>
  layers(
    ink('M-1 0v-3M2 0v-3', 1.1, palette.cinnabar),
    bit('-8,-9! -2,-8 2,-9 2,-15 5.5,-16 6,-12 6.5,-6 1,-2.5 -5,-4', palette.cream),
    bit('M6 -15.5l4 1.5l-4 1Z', palette.cinnabar),
  );

const birdhouse = (): Svg =>
  layers(
    beam('M0 0V-50', 0.8),
    bit(box(-4, -58, 8, 9), palette.lightWood),
    bit('M-6.5 -57L0 -64L6.5 -57Z', palette.cinnabar),
    disc(0, -54, 1.6, palette.ink),
  );

export const houses: Design = {
  stages: [
    () => cottage(0, 0.66),
    () =>
      put(
        { x: 14, y: -26, scale: 0.54, flip: true },
        izba({ roof: palette.moss, shutters: palette.cinnabar }),
      ) + cottage(-8, 0.58),
    () =>
      place(
        { x: 30, y: -4 },
        hall({ width: 46, logs: 56, roof: palette.green, cap: 'keel', rise: 36 }),
        place({ x: 10 }, door({ width: 12, height: 21 })),
      ) + cottage(-16, 0.54),
    () =>
      layers(
        place(
          { x: -20, y: -14 },
          hall({ width: 54, stone: 26, logs: 28, roof: palette.green, cap: 'keel', rise: 36 }),
        ),
        place(
          { x: 32, y: -3 },
          hall({ width: 44, stone: 34, logs: 30, roof: palette.green, cap: 'tent', rise: 36 }),
        ),
        cottage(-20, 0.48),
      ),
  ],
  additions: [
    () =>
      put({ x: 50, y: 4, scale: 0.8 }, sunflower(26)) +
      put({ x: 41, y: 5, scale: 0.7 }, sunflower(20)),
    () => place({ x: -38, y: 7 }, railFence(36)),
    () => place({ x: -58, y: 5 }, birdhouse()),
    () => place({ x: -6, y: 9 }, goose()) + put({ x: 7, y: 9, scale: 0.65 }, goose()),
    () => put({ x: 28, y: 9, scale: 0.45 }, bush({ berries: palette.cinnabar })),
  ],
  summit: { x: 32, y: -101 },
  chimney: [chimneyOf(0, 0.66), chimneyOf(-8, 0.58), chimneyOf(-16, 0.54), chimneyOf(-20, 0.48)],
};
