import type { Bundle, ItemId, NotEnoughItems } from '@/core/items';
import type { Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { PetId } from './content/pets';
import { type PetsAction, type PetsEvent, type PetsRefusal, reducePets } from './rules/reducer';
import { bonesToGrow, bonusAt, levelOf, petsSection, type PetsState } from './rules/state';

interface PetsNeeds {
  readonly countItem: (item: ItemId) => number;
  readonly takeItems: (items: Bundle) => Result<NotEnoughItems>;
}

export type WhyNot = PetsRefusal | NotEnoughItems;

export interface Pets extends Model<PetsState, PetsAction, PetsEvent, WhyNot> {
  /** Zero until the pet hatches. */
  readonly bonus: (pet: PetId) => number;
  readonly countItem: PetsNeeds['countItem'];
}

export function createPets(runtime: Runtime, { countItem, takeItems }: PetsNeeds): Pets {
  const model = createModel(runtime, petsSection, reducePets);
  const level = (pet: PetId): number => levelOf(model.read(), pet);

  function perform(action: PetsAction): Result<WhyNot> {
    const paid = takeItems(
      action.type === 'hatch' ? { egg: 1 } : { petBones: bonesToGrow(level(action.pet)) ?? 0 },
    );
    return paid.ok ? model.dispatch(action) : paid;
  }

  return {
    ...model,
    ...createActions(runtime, perform),
    bonus: (pet) => bonusAt(pet, level(pet)),
    countItem,
  };
}
