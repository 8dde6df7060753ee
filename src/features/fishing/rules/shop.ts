import { isOneOf } from '@/core/collections';
import type { Turn } from '@/core/reducer';
import { LANTERN_PRICE, type LurePart, LURES, type RodPart, RODS } from '../content/gear';
import { BOAT_IDS, SKIN_PRICES, type SkinId } from '../content/skins';
import { WATERS } from '../content/waters';
import { addDeed } from './deeds';
import type { FishingEvent } from './events';
import { discounted, levelOf, upgradePrice } from './gear';
import { buy } from './purchase';
import type { FishingRefusal } from './refusals';
import type { Rules } from './rule';
import type { FishingState } from './state';

interface Upgrade {
  readonly gear: { readonly upgradePrice: number };
  readonly levels: Record<string, number> | undefined;
  readonly part: RodPart | LurePart;
}

function upgrade(
  state: FishingState,
  { gear, levels, part }: Upgrade,
  turn: Turn<FishingEvent>,
): FishingRefusal | void {
  if (!levels) return { code: 'notOwned' };
  const level = levelOf(levels, part);
  const price = upgradePrice(state, gear, level);
  if (price === undefined) return { code: 'topLevel' };
  const deliver = (): void => {
    levels[part] = level + 1;
    addDeed(state, 'upgrades');
  };
  return buy(state, { what: 'upgrade', price, deliver }, turn);
}

function wear(state: FishingState, skin: SkinId): void {
  state[isOneOf(BOAT_IDS, skin) ? 'boat' : 'bobber'] = skin;
}

type GearAction = `${'buy' | 'equip' | 'upgrade'}${'Rod' | 'Lure'}` | 'buyLantern';

export const shopRules: Rules<GearAction | 'buySkin' | 'wearSkin' | 'unlockWater' | 'travel'> = {
  buyRod: (state, { rod }, turn) => {
    if (rod in state.rods) return { code: 'alreadyOwned' };
    const deliver = (): void => {
      state.rods[rod] = {};
      state.rod = rod;
    };
    return buy(state, { what: 'rod', price: discounted(state, RODS[rod].price), deliver }, turn);
  },

  buyLure: (state, { lure }, turn) => {
    if (lure in state.lures) return { code: 'alreadyOwned' };
    const deliver = (): void => {
      state.lures[lure] = {};
      state.lure = lure;
    };
    return buy(state, { what: 'lure', price: discounted(state, LURES[lure].price), deliver }, turn);
  },

  equipRod: (state, { rod }) => (rod in state.rods ? void (state.rod = rod) : { code: 'notOwned' }),

  equipLure: (state, { lure }) =>
    lure in state.lures ? void (state.lure = lure) : { code: 'notOwned' },

  upgradeRod: (state, { rod, part }, turn) =>
    upgrade(state, { gear: RODS[rod], levels: state.rods[rod], part }, turn),

  upgradeLure: (state, { lure, part }, turn) =>
    upgrade(state, { gear: LURES[lure], levels: state.lures[lure], part }, turn),

  buyLantern: (state, _, turn) => {
    if (state.lantern) return { code: 'alreadyOwned' };
    const deliver = (): void => void (state.lantern = true);
    return buy(state, { what: 'lantern', price: LANTERN_PRICE, deliver }, turn);
  },

  // Gems are the inventory's: the store takes them, in the same transaction.
  buySkin: (state, { skin }, turn) => {
    if (state.skins.includes(skin)) return { code: 'alreadyOwned' };
    const { currency, amount } = SKIN_PRICES[skin];
    const deliver = (): void => {
      state.skins.push(skin);
      wear(state, skin);
    };
    return buy(state, { what: 'skin', price: currency === 'coins' ? amount : 0, deliver }, turn);
  },

  wearSkin: (state, { skin }) =>
    state.skins.includes(skin) ? wear(state, skin) : { code: 'notOwned' },

  unlockWater: (state, { water }, turn) => {
    if (state.waters.includes(water)) return { code: 'alreadyOwned' };
    const deliver = (): unknown => state.waters.push(water);
    return buy(state, { what: 'water', price: WATERS[water].price, deliver }, turn);
  },

  travel: (state, { water }, { emit }) => {
    if (!state.waters.includes(water)) return { code: 'waterLocked' };
    state.water = water;
    return emit({ type: 'travelled', water });
  },
};
