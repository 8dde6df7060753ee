import { centred, type Drawing, place, type Sheet, type Svg } from '@/art/kit';
import { type Random, seededRandom } from '@/core/random';
import type { ObjectKind, SmallOreId } from '../content/objects';
import { chest, chestLid, greatChest, greatChestLid, HINGE } from './chests';
import { cart, lantern, oldMine } from './obstacles/relics';
import {
  boulder,
  cobble,
  crag,
  monolith,
  pebble,
  runeStone,
  shard,
  slab,
} from './obstacles/stones';
import { coinVein } from './ores/coinVein';
import { PLAIN_ORES } from './ores/plainOres';
import { clay, coal, copper, gold, malachite, silver } from './ores/smallOres';
import { stoneFlower } from './ores/stoneFlower';

const SMALL_ORES: Readonly<Record<SmallOreId, (random: Random, variant: number) => Svg>> = {
  clay,
  coal,
  copper,
  malachite,
  silver,
  gold,
};

export const oreVariant = (ore: SmallOreId, variant: number): Drawing => ({
  bounds: centred(74),
  draw: () => SMALL_ORES[ore](seededRandom(variant, ore), variant),
});

export const plainOre = (ore: SmallOreId): Drawing => ({
  bounds: centred(74),
  draw: () => PLAIN_ORES[ore](seededRandom('plain', ore)),
});

const closed = (body: Drawing, lid: Drawing, scale: number): Drawing => ({
  bounds: body.bounds,
  draw: () => body.draw() + place({ x: HINGE.x * scale, y: HINGE.y * scale }, lid.draw()),
});

/** One whole picture of everything that stands on the grid, centred on its footprint. */
export const objectDrawings: Sheet<ObjectKind> = {
  clay: oreVariant('clay', 0),
  coal: oreVariant('coal', 0),
  copper: oreVariant('copper', 0),
  malachite: oreVariant('malachite', 0),
  silver: oreVariant('silver', 0),
  gold: oreVariant('gold', 0),
  stoneFlower,
  coinVein,
  chest: closed(chest, chestLid, 1),
  greatChest: closed(greatChest, greatChestLid, 1.5),
  cart,
  lantern,
  pebble,
  cobble,
  shard,
  boulder,
  slab,
  runeStone,
  oldMine,
  crag,
  monolith,
};
