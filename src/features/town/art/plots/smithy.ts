import { arch } from '@/art/buildings/door';
import {
  box,
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  nib,
  place,
  repeat,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { barrel } from '@/art/realm/goods';
import { hall } from '@/art/realm/hall';
import { beam, bit, put } from '@/art/realm/parts';
import { ingot } from '@/art/realm/resources';
import { shield } from '@/art/realm/soldiers';
import type { Point } from '@/core/geometry';
import type { Design } from './design';

const PROP = { stroke: nib.prop };

function furnace(): Svg {
  const joints = repeat(
    12,
    (row) =>
      `M-30 ${-row * 8}h60${repeat(4, (stone) => `M${stone * 14 - 24 + (row % 2) * 7} ${-row * 8}v-8`)}`,
  );
  return layers(
    shape('-23,0! -22,-34 -10,-56 -8,-86! 8,-86! 10,-56 22,-34 23,0!', palette.stone, {
      inside:
        line(joints, { width: 0.7, opacity: 0.5 }) +
        shadow('4,-90! 6,-54 16,-32 16,0! 30,0! 30,-90!'),
      stroke: nib.building,
    }),
    shape(box(-11, -92, 22, 6), darken(palette.stone, 0.3), PROP),
    place(
      { y: -8 },
      shape(arch(28, 28), palette.ink, PROP),
      fill('-12,0! -12,-10 -8,-17! -5,-11! 0,-25! 5,-12! 9,-18! 12,-9 12,0!', palette.cinnabar),
      fill('-8,0! -6,-10! -3,-6! 0,-16! 4,-6! 7,-10! 8,0!', palette.gold),
    ),
  );
}

const shed = (): Svg =>
  layers(
    shape(box(-12, -50, 60, 50), darken(palette.darkWood, 0.45), PROP),
    fill('-12,0! -12,-40! 14,-30 30,0!', palette.ochre, 0.45),
    shape(box(45, -50, 6, 50), palette.wood, PROP),
    shape('M-26 -72H42L58 -47H-26Z', palette.plum, {
      inside: line(
        repeat(9, (plank) => `M${plank * 8 - 24} -72l${plank * 1.8} 25`),
        { width: nib.pattern, opacity: 0.6 },
      ),
      stroke: nib.building,
    }),
    shape('M17 -68a9 9 0 1 0 12 0l-2.5 3.5a5 5 0 1 1 -7 0Z', palette.gold, { stroke: 1 }),
  );

const smith = (): Svg =>
  layers(
    each([-3, 3], (x) => shape(box(x - 2, -9, 4.5, 9), palette.blue, { stroke: 0.9 })),
    shape('-7,-8! -6,-24 0,-27 6,-24 7,-8!', palette.cinnabar, { stroke: 0.9 }),
    shape('-5,-6! -4,-22! 2,-22! 4,-6!', palette.lightWood, { stroke: 0.7 }),
    disc(-1, -30, 4.6, palette.skin, 0.9),
    shape('-6,-29! 2,-28! -3,-22!', palette.ochre, { stroke: 0.7 }),
    line('M9 -32L3 -41', { width: 1.8, colour: palette.lightWood }),
    shape('M-2 -41l7 -5l3 4.5l-7 5Z', palette.steel, { stroke: 0.9 }),
    shape(limb('4,-23 10,-26 8,-33', [2.2, 1.8]), palette.skin, { stroke: 0.9 }),
  );

const anvil = (): Svg =>
  layers(
    shape(box(-8, -9, 16, 9), palette.wood, { stroke: 1 }),
    shape('-17,-22! 11,-22! 11,-17! 4,-15 8,-9! -8,-9! -4,-15 -10,-17', palette.steel, PROP),
    shape(box(-5, -25, 12, 3), palette.gold, { stroke: 0.7 }),
  );

const forge = (scale: number): Svg =>
  put(
    { scale },
    shed(),
    place({ x: -30 }, furnace()),
    place({ x: 32, y: 1 }, smith()),
    place({ x: 12, y: 5 }, anvil()),
  );

const chimneyAt = (scale: number): Point => ({ x: -30 * scale, y: -92 * scale });

const sword = (): Svg =>
  layers(
    bit('M-1.8 -20V-3L0 0L1.8 -3V-20Z', palette.steel),
    beam('M-4 -21h8M0 -21v-5', 1, palette.gold),
  );

const grindstone = (): Svg =>
  layers(
    disc(0, -10, 7, palette.stone, 1),
    beam('M-6 0L0 -10L6 0', 1.2),
    disc(0, -10, 1.6, palette.gold, 0.7),
  );

export const smithy: Design = {
  stages: [
    () => forge(0.88),
    () => forge(1),
    () =>
      place({ x: 18, y: -56 }, hall({ width: 50, logs: 35, roof: palette.plum, rise: 16 })) +
      forge(1),
    () =>
      layers(
        put({ x: -52, y: -8, scale: 0.68 }, furnace()),
        place(
          { x: 18, y: -50 },
          hall({ width: 46, stone: 30, roof: palette.plum, cap: 'keel', rise: 32 }),
        ),
        forge(1),
      ),
  ],
  additions: [
    () => place({ x: 52, y: 6 }, barrel()),
    () => put({ x: -46, y: 8, scale: 0.45 }, ingot()) + put({ x: -44, y: 2, scale: 0.45 }, ingot()),
    () => each([2, 12], (x) => put({ x, y: -24, scale: 0.8 }, sword())),
    () => place({ x: -12, y: 9 }, grindstone()),
    () => put({ x: 50, y: -30, scale: 1.1 }, shield(palette.cinnabar)),
  ],
  summit: { x: 18, y: -112 },
  chimney: [chimneyAt(0.88), chimneyAt(1), chimneyAt(1), chimneyAt(1)],
};
