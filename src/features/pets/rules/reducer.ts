import { randomFrom } from '@/core/random';
import { createReducer } from '@/core/reducer';
import { BONES_IN_A_SPARE_EGG, PET_IDS, type PetId, TOP_LEVEL } from '../content/pets';
import { levelOf, type PetsState } from './state';

export type PetsAction =
  { readonly type: 'hatch' } | { readonly type: 'feed'; readonly pet: PetId };

export type PetsEvent =
  | { readonly type: 'hatched'; readonly pet: PetId }
  | { readonly type: 'grew'; readonly pet: PetId; readonly level: number }
  | { readonly type: 'bonesFound'; readonly bones: number };

export interface PetsRefusal {
  readonly code: 'notHatched' | 'fullGrown';
}

export const reducePets = createReducer<PetsState, PetsAction, PetsEvent, PetsRefusal>({
  hatch: (state, _, { emit }) => {
    const unborn = PET_IDS.filter((pet) => levelOf(state, pet) === 0);
    if (unborn.length === 0) return emit({ type: 'bonesFound', bones: BONES_IN_A_SPARE_EGG });
    const pet = randomFrom(state.random).pick(unborn);
    state.levels[pet] = 1;
    return emit({ type: 'hatched', pet });
  },

  feed: (state, { pet }, { emit }) => {
    const level = levelOf(state, pet) + 1;
    if (level === 1) return { code: 'notHatched' };
    if (level > TOP_LEVEL) return { code: 'fullGrown' };
    state.levels[pet] = level;
    return emit({ type: 'grew', pet, level });
  },
});
