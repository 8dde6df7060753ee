import * as v from 'valibot';
import { refuse, type Result, succeed } from '../result';
import { count } from './fields';
import { parseJson } from './limits';
import type { Unreadable } from './section';

const FORMAT = 1;

const formatSchema = v.object({ format: count });

const documentSchema = v.object({
  format: v.literal(FORMAT),
  savedAt: count,
  sections: v.pipe(
    v.custom<unknown>((sections) => !Array.isArray(sections)),
    v.record(v.string(), v.unknown()),
  ),
});

export type SaveDocument = v.InferOutput<typeof documentSchema>;

export function parseDocument(text: string): Result<Unreadable, SaveDocument> {
  const json = parseJson(text);
  if (v.is(formatSchema, json) && json.format > FORMAT) return refuse({ code: 'newer' });
  const document = v.safeParse(documentSchema, json);
  return document.success ? succeed(document.output) : refuse({ code: 'damaged' });
}

export const printDocument = (sections: SaveDocument['sections'], savedAt: number): string =>
  JSON.stringify({ format: FORMAT, savedAt, sections } satisfies SaveDocument);
