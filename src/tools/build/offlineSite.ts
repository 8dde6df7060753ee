import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type HtmlTagDescriptor, type Plugin } from 'vite';
import { PAGE_FILE, type Site, WORKER_FILE } from '../../platform/offline/site.ts';

const WORKER_SOURCE = 'src/platform/offline/worker.ts';
const LICENCES = 'licences.txt';

const LINKS: HtmlTagDescriptor[] = [
  { rel: 'manifest', href: './manifest.webmanifest' },
  { rel: 'apple-touch-icon', href: './icons/apple-180.png' },
].map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' }));

/** An installed game has its own copy of the icons. */
const isPlayed = (path: string): boolean =>
  path !== WORKER_FILE && path !== LICENCES && !path.startsWith('icons/');

function readSite(folder: string): Site {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter(isPlayed)
    .sort();
  const hash = createHash('sha256');
  for (const path of files) hash.update(path).update(readFileSync(join(folder, path)));
  const page = readFileSync(join(folder, PAGE_FILE), 'utf8');
  const script = /<script type="module"[^>]* src="\.\/([^"]+)"/.exec(page)?.[1];
  if (!script) throw new Error(`${PAGE_FILE} has no script with a relative address.`);
  return { version: hash.digest('hex').slice(0, 12), script, files };
}

/** Gives the site that is built in `folder` a service worker that knows its files. */
export async function writeWorker(folder: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE: readSite(folder) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: WORKER_SOURCE,
        output: { format: 'iife', entryFileNames: WORKER_FILE },
      },
    },
  });
}

/** Makes the built site installable, and playable offline. */
export const offlineSite = (): Plugin => ({
  name: 'offline-site',
  apply: 'build',
  config: () => ({ build: { license: { fileName: LICENCES } } }),
  transformIndexHtml: () => LINKS,
  // Storybook builds with this config too, but makes no such page.
  writeBundle: ({ dir }, bundle) => (dir && PAGE_FILE in bundle ? writeWorker(dir) : undefined),
});
