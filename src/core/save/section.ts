import * as v from 'valibot';
import { refuse, type Result, succeed } from '../result';

export interface NewGame {
  readonly seed: string;
  readonly now: number;
}

/** One feature's part of the save. */
export interface Section<State> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, State>;
  /** The first turns version 1 into 2, and so on. Their number settles today's version. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  readonly fresh: (game: NewGame) => State;
}

const storedSectionSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export type StoredSection = v.InferOutput<typeof storedSectionSchema>;

export interface Unreadable {
  readonly code: 'damaged' | 'newer';
}

export const versionOf = (section: Section<unknown>): number => section.migrations.length + 1;

export const needsMigration = (section: Section<unknown>, stored: unknown): boolean =>
  v.is(storedSectionSchema, stored) && stored.version < versionOf(section);

export function readSection<State>(
  section: Section<State>,
  stored: unknown,
): Result<Unreadable, State> {
  if (!v.is(storedSectionSchema, stored)) return refuse({ code: 'damaged' });
  if (stored.version > versionOf(section)) return refuse({ code: 'newer' });
  try {
    const migrated = section.migrations
      .slice(stored.version - 1)
      .reduce((data, migrate) => migrate(data), stored.data);
    return succeed(v.parse(section.schema, migrated));
  } catch {
    return refuse({ code: 'damaged' });
  }
}
