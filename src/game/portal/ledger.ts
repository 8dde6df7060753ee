import * as v from 'valibot';
import { hashText } from '@/core/hash';
import { parseDocument } from '@/core/save/document';
import { count } from '@/core/save/fields';
import { parseJson } from '@/core/save/limits';
import { type TextStorage, tryReading, tryWriting } from '@/core/save/storage';
import { purchasesFrom } from '@/features/mine/rules/purchases';
import { purchasesSchema } from '@/features/mine/rules/state';
import { historySchema } from './history';

/** Not in the save, since it belongs to this device and must not travel with the game. */
const LEDGER_KEY = 'thrice-nine.cloud';

/** An older ledger carries only a list of receipts. */
const bareReceipts = v.pipe(purchasesSchema.entries.receipts.wrapped, v.transform(purchasesFrom));

const ledgerSchema = v.object({
  device: v.string(),
  /** Whose cloud the save here was last joined with. */
  player: v.nullable(v.string()),
  history: historySchema,
  /** Of the save that `history` stands for. Any other has been played on since. */
  fingerprint: v.nullable(count),
  /** The purchases of a save that gave way to another, to be delivered in that one. */
  carried: v.nullable(v.union([bareReceipts, purchasesSchema])),
});

/** What this device knows of how its save stands to the cloud's. */
export type Ledger = Readonly<v.InferOutput<typeof ledgerSchema>>;

export const blankLedger = (device: string): Ledger => ({
  device,
  player: null,
  history: {},
  fingerprint: null,
  carried: null,
});

export function readLedger(storage: TextStorage): Ledger | undefined {
  const ledger = v.safeParse(ledgerSchema, parseJson(tryReading(storage, LEDGER_KEY) ?? ''));
  return ledger.success ? ledger.output : undefined;
}

export const writeLedger = (storage: TextStorage, ledger: Ledger): boolean =>
  tryWriting(storage, LEDGER_KEY, JSON.stringify(ledger));

/** It leaves out the clock, so two saves with no event between them have the same. */
export function fingerprintOf(save: string): number {
  const document = parseDocument(save);
  return hashText(document.ok ? JSON.stringify({ ...document.value.sections, game: null }) : save);
}
