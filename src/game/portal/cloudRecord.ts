import * as v from 'valibot';
import { printCode } from '@/core/save/code';
import { count } from '@/core/save/fields';
import { type History, historySchema } from './history';

const FORMAT = 1;

const formatSchema = v.object({ format: count });
const recordSchema = v.object({
  format: v.literal(FORMAT),
  history: historySchema,
  code: v.string(),
});

/** What the cloud holds: a save as a code, and the uploads that it has grown from. */
export type CloudRecord = v.InferOutput<typeof recordSchema>;

export const recordOfSave = (save: string, history: History): CloudRecord => ({
  format: FORMAT,
  history,
  code: printCode(save),
});

export function readRecord(record: unknown): CloudRecord | 'empty' | 'newer' | 'damaged' {
  if (record === undefined || record === null) return 'empty';
  if (v.is(recordSchema, record)) return record;
  return v.is(formatSchema, record) && record.format > FORMAT ? 'newer' : 'damaged';
}
