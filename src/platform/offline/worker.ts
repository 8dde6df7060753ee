// The service worker. Workbox's would delete the old version's files as it takes over, and so
// break a tab that has yet to open one of its screens. This one keeps them while any tab is old.
import { PAGE_FILE, type Site } from './site';
import { createSiteCache } from './siteCache';
import type { WorkerScope } from './workerScope';

declare const self: WorkerScope;
/** Written in by the build. */
declare const SITE: Site;

const folder = self.registration.scope;
const cache = createSiteCache(SITE, folder, { caches, fetch });

async function tidyIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = pages.filter(({ url }) => url.startsWith(folder));
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await cache.dropOtherVersions();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).slice(folder.length) || PAGE_FILE;
  // A browser whose storage has failed can still play online.
  const stored = await cache.find(path).catch(() => undefined);
  return stored ?? fetch(request);
}

self.addEventListener('install', (event) =>
  event.waitUntil(cache.fill().then(() => self.skipWaiting())),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(folder))
    event.respondWith(answer(request));
});

// A tab sends the address of its first script, and is told whether it is outdated.
self.addEventListener('message', (event) => {
  const outdated = event.data !== folder + SITE.script;
  event.source.postMessage({ outdated });
  if (!outdated) event.waitUntil(tidyIfAlone());
});
