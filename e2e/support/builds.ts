import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unpackPage } from '../../src/tools/release/archive';
import { packPortalArchive, packSingleFile, SINGLE_FILE } from '../../src/tools/release/pack';

/** The served site. A run's first build empties it, so what is packed here is packed once a run. */
export const SITE = resolve('node_modules/.cache/e2e');

export const RELEASE = join(SITE, 'release');

/** The `file://` address of the game in one file. */
export async function singleFile() {
  const path = join(RELEASE, SINGLE_FILE);
  if (!existsSync(path)) await packSingleFile(RELEASE);
  return pathToFileURL(path).href;
}

/** The address, from `baseURL`, of the page that comes out of the portal's archive. */
export async function unpackedArchive() {
  const folder = join(RELEASE, 'unpacked');
  if (!existsSync(folder)) {
    const archive = await readFile(await packPortalArchive(RELEASE));
    await mkdir(folder);
    await writeFile(join(folder, 'index.html'), unpackPage(archive));
  }
  return 'release/unpacked/index.html';
}
