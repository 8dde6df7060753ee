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

/** What sets rods and lures apart. */
interface Kind<Id, Part, Stats> {
  readonly ids: readonly Id[];
  readonly parts: readonly Part[];
  readonly inUse: Id;
  readonly pricesOf: (id: Id) => { readonly price: number; readonly upgradePrice: number };
  /** Only owned gear has levels. */
  readonly levelsOf: (id: Id) => Levels | undefined;
  readonly statsOf: (id: Id, levels?: Levels) => Stats;
  readonly take: (id: Id, isOwned: boolean) => FishingAction;
  readonly upgrade: (id: Id, part: Part) => FishingAction;
}

function offersOf<Id, Part extends RodPart | LurePart, Stats extends Record<Part, number>>(
  state: FishingState,
  kind: Kind<Id, Part, Stats>,
): GearOffer<Id, Part, Stats>[] {
  return kind.ids.map((id) => {
    const [prices, levels, stats] = [kind.pricesOf(id), kind.levelsOf(id), kind.statsOf(id)];
    const owned = levels !== undefined;
    return {
      id,
      price: discounted(state, prices.price),
      owned,
      equipped: kind.inUse === id,
      stats,
      action: kind.take(id, owned),
      upgrades: kind.parts.map((part) => {
        const level = levelOf(levels, part);
        return {
          part,
          level,
          before: stats[part],
          after: kind.statsOf(id, { ...levels, [part]: level + 1 })[part],
          price: upgradePrice(state, prices, level),
          action: kind.upgrade(id, part),
        };
      }),
    };
  });
}

export const rodOffers = (state: FishingState): GearOffer<RodId, RodPart, RodStats>[] =>
  offersOf(state, {
    ids: ROD_IDS,
    parts: ROD_PARTS,
    inUse: rodOf(state),
    pricesOf: (rod) => RODS[rod],
    levelsOf: (rod) => state.rods[rod],
    statsOf: (rod, levels) => effectiveRod(state, rod, levels),
    take: (rod, isOwned) => ({ type: isOwned ? 'equipRod' : 'buyRod', rod }),
    upgrade: (rod, part) => ({ type: 'upgradeRod', rod, part }),
  });

export const lureOffers = (state: FishingState): GearOffer<LureId, LurePart, LureStats>[] =>
  offersOf(state, {
    ids: LURE_IDS,
    parts: LURE_PARTS,
    inUse: lureOf(state),
    pricesOf: (lure) => LURES[lure],
    levelsOf: (lure) => state.lures[lure],
    statsOf: (lure, levels) => effectiveLure(state, lure, levels),
    take: (lure, isOwned) => ({ type: isOwned ? 'equipLure' : 'buyLure', lure }),
    upgrade: (lure, part) => ({ type: 'upgradeLure', lure, part }),
  });
