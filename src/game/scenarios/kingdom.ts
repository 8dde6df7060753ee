import type { Bundle } from '@/core/items';
import { must } from '@/core/result';
import { type PetId, PET_IDS } from '@/features/pets/content/pets';
import { bonesToGrow, levelOf } from '@/features/pets/rules/state';
import type { Step } from '../sandbox';

/** As if the mine had dropped them. */
export const holding =
  (items: Bundle): Step =>
  ({ game }) =>
    must(game.inventory.dispatch({ type: 'add', items }));

/** Hatches eggs until this pet comes out, and feeds it up to the level. */
export const withPet =
  (pet: PetId, level = 1): Step =>
  (sandbox) => {
    const { pets } = sandbox.game;
    for (let now = levelOf(pets.read(), pet); now < level; now = levelOf(pets.read(), pet)) {
      holding(now === 0 ? { egg: 1 } : { petBones: bonesToGrow(now) })(sandbox);
      must(pets.dispatch(now === 0 ? { type: 'hatch' } : { type: 'feed', pet }));
    }
  };

export const withAllPets: Step = (sandbox) => PET_IDS.forEach((pet) => withPet(pet)(sandbox));
