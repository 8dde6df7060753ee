import * as v from 'valibot';
import { randomStateSchema, seedStream } from '@/core/random';
import { tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { BONES_TO_GROW, BONUS_PER_LEVEL, type PetId, TOP_LEVEL } from '../content/pets';

const petsSchema = v.object({ levels: tally, random: randomStateSchema });

export type PetsState = v.InferOutput<typeof petsSchema>;

export const petsSection: Section<PetsState> = {
  name: 'pets',
  schema: petsSchema,
  migrations: [],
  fresh: ({ seed }) => ({ levels: {}, random: seedStream(seed, 'eggs') }),
};

/** Zero until it hatches. */
export const levelOf = ({ levels }: PetsState, pet: PetId): number =>
  Math.min(levels[pet] ?? 0, TOP_LEVEL);

export const bonusAt = (pet: PetId, level: number): number => BONUS_PER_LEVEL[pet] * level;

/** Nothing for a pet that can't grow. */
export const bonesToGrow = (level: number): number | undefined => BONES_TO_GROW[level - 1];
