import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const STAGES = ['early', 'finished'] as const;

export type Stage = (typeof STAGES)[number];

const FOLDER = join(import.meta.dirname, 'fixtures');

/** Each release that has fixtures, the newest last. */
export const fixtureReleases = (): string[] =>
  readdirSync(FOLDER).toSorted(new Intl.Collator('en', { numeric: true }).compare);

export const fixturePath = (stage: Stage, release = fixtureReleases().at(-1) ?? ''): string =>
  join(FOLDER, release, `${stage}.json`);

/** A save made by real play, as that release wrote it. */
export const readFixture = (stage: Stage, release?: string): string =>
  readFileSync(fixturePath(stage, release), 'utf8');

/** The version of the document's format, and of each of its sections. */
export function versionsIn(save: string): Record<string, number> {
  const { format, sections } = JSON.parse(save) as {
    format: number;
    sections: Record<string, { version: number }>;
  };
  const versions = Object.entries(sections).map(([name, { version }]) => [name, version] as const);
  return { format, ...Object.fromEntries(versions) };
}
