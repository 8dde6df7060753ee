import { text as words } from '@/app/save/text/en';
import { entriesOf } from '@/core/collections';
import { hashText } from '@/core/hash';
import { openCopy } from '@/game/saves/inspectSave';
import { type BadSave, readSave } from '@/game/saves/readSave';
import type { Report } from './report';

const reasonFor = (refusal: BadSave): string =>
  refusal.code === 'damaged' && refusal.lost.length > 0
    ? words.refusals.damagedParts.replace('{{parts}}', refusal.lost.join(', '))
    : words.refusals[refusal.code];

const inKeyOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** Equal for any two files that open as the same game. */
function fingerprintOf(save: string): string {
  const opened: unknown = JSON.parse(openCopy(save).game.save.print());
  return hashText(JSON.stringify(opened, inKeyOrder)).toString(16).padStart(8, '0');
}

export const saveReport: Report = ({ file = '' }) => {
  const result = readSave(file);
  if (!result.ok) {
    const reason = reasonFor(result.refusal);
    const json = { ok: false, ...result.refusal, reason };
    return { figures: [], lines: [reason], json, isRefused: true };
  }
  const { seed, savedAt, figures } = result.value.summary;
  const facts = {
    savedAt: new Date(savedAt).toISOString(),
    seed,
    fingerprint: fingerprintOf(result.value.text),
  };
  return {
    figures: [],
    lines: [
      'The save is sound.',
      `Saved: ${facts.savedAt}`,
      // Quoted, so that a seed can't send the terminal a command.
      `Seed: ${JSON.stringify(seed)}`,
      ...entriesOf(figures).map(([measure, value]) => `${words.compare[measure]}: ${value}`),
      `Fingerprint: ${facts.fingerprint}`,
    ],
    json: { ok: true, ...facts, ...figures },
  };
};
