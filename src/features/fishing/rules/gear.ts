import { isOneOf, recordOf } from '@/core/collections';
import {
  GAIN_PER_LEVEL,
  LEVEL_PRICES,
  LURE_IDS,
  LURE_PARTS,
  type LureId,
  type LurePart,
  LURES,
  type LureStats,
  ROD_IDS,
  ROD_PARTS,
  type RodId,
  type RodPart,
  RODS,
  type RodStats,
  TOP_LEVEL,
} from '../content/gear';
import { bonusFactor, bonusPercent } from './bonuses';
import type { FishingState } from './state';

export type Levels = Readonly<Record<string, number>>;

export const rodOf = ({ rod }: FishingState): RodId => (isOneOf(ROD_IDS, rod) ? rod : 'hazel');

export const lureOf = ({ lure }: FishingState): LureId => (isOneOf(LURE_IDS, lure) ? lure : 'worm');

export const levelOf = (levels: Levels | undefined, part: RodPart | LurePart): number =>
  Math.min(levels?.[part] ?? 0, TOP_LEVEL);

const gain = (state: FishingState, levels: Levels | undefined, part: RodPart | LurePart): number =>
  (1 + GAIN_PER_LEVEL[part] * levelOf(levels, part)) * bonusFactor(state, part);

/** A rod with its upgrades and the achievements' bonuses. By default, the one in hand. */
export const effectiveRod = (
  state: FishingState,
  rod = rodOf(state),
  levels = state.rods[rod],
): RodStats => recordOf(ROD_PARTS, (part) => RODS[rod].stats[part] * gain(state, levels, part));

/** A lure with its upgrades and the achievements' bonuses. By default, the one on the line. */
export const effectiveLure = (
  state: FishingState,
  lure = lureOf(state),
  levels = state.lures[lure],
): LureStats => ({
  ...recordOf(LURE_PARTS, (part) => LURES[lure].stats[part] * gain(state, levels, part)),
  special: LURES[lure].stats.special * bonusFactor(state, 'special'),
});

export const discounted = (state: FishingState, price: number): number =>
  Math.round(price * (1 - bonusPercent(state, 'discount') / 100));

/** The price of the level after `level`, if there is one. */
export function upgradePrice(
  state: FishingState,
  gear: { readonly upgradePrice: number },
  level: number,
): number | undefined {
  const factor = LEVEL_PRICES[level];
  return factor && discounted(state, gear.upgradePrice * factor);
}
