import * as v from 'valibot';
import { contentId, count, listById, tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { MOST_LETTERS } from '../content/letters';

const letterSchema = v.object({
  id: count,
  kind: contentId,
  sentAt: count,
  figures: tally,
  items: tally,
  read: v.boolean(),
  claimed: v.boolean(),
});

/** Letters are kept oldest first. */
const mailSchema = v.object({ nextId: count, letters: listById(letterSchema, MOST_LETTERS) });

export type Letter = v.InferOutput<typeof letterSchema>;

export type MailState = v.InferOutput<typeof mailSchema>;

export const mailSection: Section<MailState> = {
  name: 'mail',
  schema: mailSchema,
  migrations: [],
  fresh: () => ({ nextId: 1, letters: [] }),
};

export const isClaimable = ({ claimed, items }: Letter): boolean =>
  !claimed && Object.values(items).some((amount) => amount > 0);

export const needsAttention = (letter: Letter): boolean => !letter.read || isClaimable(letter);
