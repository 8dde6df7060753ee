import { type Colour, palette } from '@/art/palette';
import type { Burst } from '@/stage/scene';
import type { CommonSprite } from '../../art/commonSheet';
import { minerals } from '../../art/minerals';
import type { OreId } from '../../content/objects';

type MineBurst = Burst<CommonSprite>;

const CHIP_COLOURS: Readonly<Record<OreId, Colour>> = {
  clay: minerals.clay,
  coal: minerals.iron,
  copper: minerals.copper,
  malachite: minerals.malachite,
  silver: minerals.silver,
  gold: minerals.brightGold,
  stoneFlower: minerals.paleMalachite,
  coinVein: palette.gold,
  chest: palette.wood,
  greatChest: palette.wood,
};

export const chipsOfBlow = (ore: OreId): MineBurst => ({
  sprites: ['chip'],
  count: 4,
  seconds: 0.45,
  speed: 150,
  gravity: 620,
  spread: 150,
  scale: 0.62,
  tint: CHIP_COLOURS[ore],
});

export const rubble = (ore: OreId, size: number): MineBurst => ({
  sprites: ['chip'],
  count: 12 * size,
  seconds: 0.75,
  speed: 210 + 40 * size,
  gravity: 760,
  spread: 220,
  scale: 1.2,
  tint: CHIP_COLOURS[ore],
});

export const dustCloud = (size: number): MineBurst => ({
  sprites: ['dust'],
  count: 3 + 2 * size,
  seconds: 0.55,
  speed: 70 * size,
  gravity: -60,
  scale: 0.45 + 0.2 * size,
});

export const SPARKLES: MineBurst = {
  sprites: ['sparkle'],
  count: 12,
  seconds: 0.85,
  speed: 130,
  gravity: 40,
  tint: minerals.brightGold,
};

export const TWINKLE: MineBurst = {
  sprites: ['sparkle'],
  count: 6,
  seconds: 0.45,
  speed: 100,
  gravity: 0,
  scale: 0.8,
  tint: minerals.brightGold,
};
