import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { writeWorker } from '../../src/tools/build/offlineSite';
import { serve } from '../../src/tools/serve/server';
import { RELEASE, SITE } from './builds';

const SUB_PATH = 'games/thrice nine/';
const HASHED_NAME = /(?<=\/)[\w.-]+-[\w-]{8}\.(?:js|css|woff2)/g;

/** Renames every hashed file, as a build of changed code would, so that no old name is left. */
async function makeNewVersion(site) {
  const assets = join(site, 'assets');
  const names = new Set(await readdir(assets));
  const renamed = (name) => (names.has(name) ? `next-${name}` : name);
  const paths = [...names].map((name) => join(assets, name));
  for (const path of [join(site, 'index.html'), ...paths]) {
    if (extname(path) === '.woff2') continue;
    const text = await readFile(path, 'utf8');
    await writeFile(path, text.replaceAll(HASHED_NAME, renamed));
  }
  for (const name of names) await rename(join(assets, name), join(assets, renamed(name)));
  await writeWorker(site);
}

/** A static host of the test's own, with the built site in a sub-folder. */
export async function openHost() {
  const root = await mkdtemp(join(tmpdir(), 'thrice-nine-host-'));
  const site = join(root, SUB_PATH);
  await cp(SITE, site, { recursive: true, filter: (path) => path !== RELEASE });
  await writeFile(join(root, 'index.html'), 'Another site');
  const server = await serve(root, { host: 'localhost', port: 0 });
  let stopped;
  const stop = () => (stopped ??= server.close());
  return {
    url: new URL(SUB_PATH, server.url).href,
    stop,
    publishNewVersion: () => makeNewVersion(site),
    remove: () => stop().then(() => rm(root, { recursive: true })),
  };
}
