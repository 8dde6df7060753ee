import { itemDrawings, mineCoinPile } from '@/art/items';
import type { Drawing, Sheet } from '@/art/kit';
import { SMALL_ORE_IDS, type SmallOreId } from '../content/objects';
import { REWARD_IDS } from '../content/rewards';
import { chest, chestLid, greatChest, greatChestLid } from './chests';
import { digit } from './digits';
import { effects } from './effects';
import { CREW } from './miners/crew';
import { arm, head, legs, torso } from './miners/parts';
import { objectDrawings, oreVariant, plainOre } from './objectDrawings';
import { spentCoinVein } from './ores/coinVein';
import { cracks } from './ores/cracks';
import { signs } from './signs';
import { tunnelProps } from './tunnelProps';

export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const CRACK_STAGES = [1, 2, 3] as const;
export const MINERS = [0, 1, 2] as const;

/** A drawing for each key, named `family:key`. */
const family = <Name extends string, Key extends string | number>(
  name: Name,
  keys: readonly Key[],
  drawingOf: (key: Key) => Drawing,
): Sheet<`${Name}:${Key}`> =>
  Object.fromEntries(
    keys.map((key) => [`${name}:${key}`, drawingOf(key)]),
  ) as Sheet<`${Name}:${Key}`>;

const variant =
  (index: number) =>
  (ore: SmallOreId): Drawing =>
    oreVariant(ore, index);

/** Everything that looks the same in every arena. */
export const commonSheet = {
  ...objectDrawings,
  ...family('second', SMALL_ORE_IDS, variant(1)),
  ...family('third', SMALL_ORE_IDS, variant(2)),
  ...family('plain', SMALL_ORE_IDS, plainOre),
  // Without their lids, so that they can open.
  chest,
  greatChest,
  'lid:chest': chestLid,
  'lid:greatChest': greatChestLid,
  spentCoinVein,
  ...family('cracks', CRACK_STAGES, cracks),
  ...family('drop', REWARD_IDS, (reward) =>
    reward === 'coins' ? mineCoinPile : itemDrawings[reward],
  ),
  ...family('digit', DIGITS, digit),
  ...family('legs', MINERS, (miner) => legs(CREW[miner])),
  ...family('torso', MINERS, (miner) => torso(CREW[miner])),
  ...family('head', MINERS, (miner) => head(CREW[miner])),
  ...family('arm', MINERS, (miner) => arm(CREW[miner])),
  ...signs,
  ...effects,
  ...tunnelProps,
} satisfies Sheet;

export type CommonSprite = keyof typeof commonSheet;
