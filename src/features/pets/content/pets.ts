export const PET_IDS = ['silverHoof', 'fox', 'hen', 'frog', 'firebird', 'horse'] as const;

export type PetId = (typeof PET_IDS)[number];

/** What each level adds to a pet's bonus. `game/kingdom/flows.ts` says what the number does. */
export const BONUS_PER_LEVEL: Readonly<Record<PetId, number>> = {
  silverHoof: 3,
  fox: 3,
  hen: 2,
  frog: 2,
  firebird: 5,
  horse: 6,
};

export const PETS_WITH_A_PERCENT_BONUS: readonly PetId[] = ['fox', 'firebird', 'horse'];

/** From level 1 to 2, and so on. */
export const BONES_TO_GROW: readonly number[] = [2, 4, 7, 10];

export const TOP_LEVEL = BONES_TO_GROW.length + 1;

/** Once all six live in the town, an egg holds this many bones instead. */
export const BONES_IN_A_SPARE_EGG = 6;
