import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveFaults, packArchive } from './archive';
import { buildPage } from './buildPage';
import { pageFaults } from './pageFaults';

export const SINGLE_FILE = 'thrice-nine.html';
const ARCHIVE = 'thrice-nine-yandex.zip';

/** Checks the file as it was written, and removes a faulty one, lest it be published. */
async function writeChecked(
  folder: string,
  name: string,
  contents: string | Buffer,
  faultsOf: (written: Buffer) => readonly string[],
): Promise<string> {
  const path = join(folder, name);
  await mkdir(folder, { recursive: true });
  await writeFile(path, contents);
  const faults = faultsOf(await readFile(path));
  if (faults.length === 0) return path;
  await rm(path);
  throw new Error(`${name} failed its check: ${faults.join('; ')}.`);
}

/** Builds and checks the page that opens by double click, and returns its path. */
export const packSingleFile = async (folder: string): Promise<string> =>
  writeChecked(folder, SINGLE_FILE, await buildPage('single'), (written) =>
    pageFaults(written.toString(), 'single'),
  );

/** Builds and checks the archive for Yandex Games, and returns its path. */
export async function packPortalArchive(folder: string): Promise<string> {
  const page = await buildPage('yandex');
  return writeChecked(folder, ARCHIVE, packArchive(page), (written) => [
    ...pageFaults(page, 'yandex'),
    ...archiveFaults(written, page),
  ]);
}
