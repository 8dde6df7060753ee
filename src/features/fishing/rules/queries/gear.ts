import {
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
} from '../../content/gear';
import type { FishingAction } from '../actions';
import {
  discounted,
  effectiveLure,
  effectiveRod,
  levelOf,
  type Levels,
  lureOf,
  rodOf,
  upgradePrice,
} from '../gear';
import type { FishingState } from '../state';

export interface UpgradeOffer<Part = RodPart | LurePart> {
  readonly part: Part;
  readonly level: number;
  readonly before: number;
  /** At the top level there is no price, and this equals `before`. */
  readonly after: number;
  readonly price: number | undefined;
  readonly action: FishingAction;
}

export interface GearOffer<Id, Part, Stats> {
  readonly id: Id;
  readonly price: number;
  readonly owned: boolean;
  readonly equipped: boolean;
  readonly stats: Stats;
  /** Buys it, or takes it in hand if it is owned. */
  readonly action: FishingAction;
  readonly upgrades: readonly UpgradeOffer<Part>[];
}

const raised = (levels: Levels | undefined, part: RodPart | LurePart): Levels => ({
  ...levels,
  [part]: levelOf(levels, part) + 1,
});

export const rodOffers = (state: FishingState): GearOffer<RodId, RodPart, RodStats>[] =>
  ROD_IDS.map((rod) => {
    const levels = state.rods[rod];
    const stats = effectiveRod(state, rod);
    return {
      id: rod,
      price: discounted(state, RODS[rod].price),
      owned: levels !== undefined,
      equipped: rodOf(state) === rod,
      stats,
      action: { type: levels ? 'equipRod' : 'buyRod', rod },
      upgrades: ROD_PARTS.map((part) => ({
        part,
        level: levelOf(levels, part),
        before: stats[part],
        after: effectiveRod(state, rod, raised(levels, part))[part],
        price: upgradePrice(state, RODS[rod], levelOf(levels, part)),
        action: { type: 'upgradeRod', rod, part },
      })),
    };
  });

export const lureOffers = (state: FishingState): GearOffer<LureId, LurePart, LureStats>[] =>
  LURE_IDS.map((lure) => {
    const levels = state.lures[lure];
    const stats = effectiveLure(state, lure);
    return {
      id: lure,
      price: discounted(state, LURES[lure].price),
      owned: levels !== undefined,
      equipped: lureOf(state) === lure,
      stats,
      action: { type: levels ? 'equipLure' : 'buyLure', lure },
      upgrades: LURE_PARTS.map((part) => ({
        part,
        level: levelOf(levels, part),
        before: stats[part],
        after: effectiveLure(state, lure, raised(levels, part))[part],
        price: upgradePrice(state, LURES[lure], levelOf(levels, part)),
        action: { type: 'upgradeLure', lure, part },
      })),
    };
  });
