import { goldCoin } from '@/art/items/gold';
import { iron, sparkle } from '@/art/items/parts';
import { each, layers, place, repeat, type Svg } from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { fir } from '@/art/nature/fir';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { axeInStump, logPile, sheaf, treasure } from '@/art/realm/goods';
import { bit, put, solid } from '@/art/realm/parts';
import { ingot, wheatEar } from '@/art/realm/resources';
import type { ResourceId } from '@/core/resources';
import { clearing } from './clearing';
import { emerald } from '@/art/items/gems';
const wildField = (): Svg =>
  layers(
    clearing(42, palette.sky),
    repeat(9, (ear) =>
      put({ x: ear * 7 - 28, y: -14 - (ear % 2) * 4, turn: ear * 3 - 12, scale: 0.8 }, wheatEar()),
    ),
    each([-16, 16], (x) => place({ x, y: 0 }, sheaf())),
  );

const felling = (): Svg =>
  layers(
    clearing(42, palette.sand),
    place({ x: 16, y: -16 }, fir({ height: 48, stroke: 1 })),
    place({ x: -14, y: -1 }, logPile(4)),
    put({ x: 22, scale: 0.85 }, axeInStump()),
  );

const hoard = (): Svg =>
  layers(
    clearing(42, palette.sand),
    solid('-32,-12! -18,-34 4,-42 24,-30 33,-12! 0,-8', palette.moss),
    put({ x: -6, y: -1, scale: 1.55 }, treasure()),
    put({ x: 23, y: -9, scale: 0.48 }, goldCoin()),
    sparkle(18, -38, 6),
  );

const ironRocks = (): Svg =>
  layers(
    clearing(42, palette.sand),
    put({ x: -2, y: -12, scale: 1.25, stretch: 1.25 }, rock(iron)),
    each([-18, -6, 12], (x, index) =>
      bit(`M${x} ${-24 - (index % 2) * 14}l5 -4l4 4l-4 4Z`, palette.steel),
    ),
    put({ x: -14, y: 0, scale: 0.75 }, ingot()),
    put({ x: 14, y: 1, scale: 0.75 }, ingot()),
  );

export const resourcePoints: Readonly<Record<ResourceId, () => Svg>> = {
  food: wildField,
  wood: felling,
  gold: hoard,
  metal: ironRocks,
};

export const crystalRift = (): Svg =>
  layers(
    clearing(42, palette.shallows),
    bit('M-36 -10L-22 -17L-10 -13L2 -20L16 -14L36 -12L20 -3L8 -6L-4 1L-16 -5Z', palette.abyss),
    place({ y: -9, scale: 1.9 }, crystalCluster(emerald)),
    place({ x: -25, y: -4, scale: 0.8 }, crystalCluster(palette.cinnabar)),
    place({ x: 24, y: -2, scale: 0.7 }, crystalCluster(palette.lightWater)),
    sparkle(20, -50, 7),
    sparkle(-24, -38, 5),
  );
