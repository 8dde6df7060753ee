import { FIRST_SLOTS, SLOT_PRICES } from '../content/aquarium';
import { addDeed, awardAchievements } from './deeds';
import { type Fish, knownFish } from './fish';
import { buy } from './purchase';
import type { Rules } from './rule';
import type { FishingState } from './state';

export interface KeptFish extends Fish {
  readonly id: number;
}

/** A fish from another release stays in the save, but is not shown and takes no slot. */
export const keptFish = ({ aquarium }: Pick<FishingState, 'aquarium'>): KeptFish[] =>
  aquarium.fish.flatMap((saved) => {
    const fish = knownFish(saved);
    return fish ? [{ ...fish, id: saved.id }] : [];
  });

export const isAquariumFull = (state: Pick<FishingState, 'aquarium'>): boolean =>
  keptFish(state).length >= state.aquarium.slots;

export const nextSlotPrice = ({ aquarium }: Pick<FishingState, 'aquarium'>): number | undefined =>
  SLOT_PRICES[aquarium.slots - FIRST_SLOTS];

export const aquariumRules: Rules<'keepCatch' | 'releaseFish' | 'buySlot'> = {
  keepCatch: (state, _, turn) => {
    const { card, aquarium } = state;
    if (!card) return { code: 'noCatch' };
    if (card.kept) return { code: 'alreadyKept' };
    if (isAquariumFull(state)) return { code: 'aquariumFull' };
    card.kept = true;
    const id = Math.max(0, ...aquarium.fish.map((fish) => fish.id)) + 1;
    aquarium.fish.push({ id, species: card.species, variant: card.variant, kg: card.kg });
    addDeed(state, 'kept');
    turn.emit({ type: 'kept' });
    return awardAchievements(state, turn);
  },

  releaseFish: ({ aquarium }, { id }, { emit }) => {
    const index = aquarium.fish.findIndex((fish) => fish.id === id);
    if (index < 0) return { code: 'noSuchFish' };
    aquarium.fish.splice(index, 1);
    return emit({ type: 'released' });
  },

  buySlot: (state, _, turn) => {
    const price = nextSlotPrice(state);
    if (price === undefined) return { code: 'largestAquarium' };
    return buy(state, { what: 'slot', price, deliver: () => state.aquarium.slots++ }, turn);
  },
};
