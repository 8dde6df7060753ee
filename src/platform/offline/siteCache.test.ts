import { expect, test } from 'vitest';
import { createSiteCache } from './siteCache';

const FOLDER = 'https://host.test/game/';

function createCaches() {
  const all = new Map();
  return {
    keys: async () => [...all.keys()],
    delete: async (name) => all.delete(name),
    open: async (name) => {
      const files = all.get(name) ?? all.set(name, new Map()).get(name);
      return { put: async (url, response) => files.set(url, await response.text()) };
    },
    match: async (url, { cacheName }) => {
      const [, files] =
        [...all].find(([name, held]) => (cacheName ?? name) === name && held.has(url)) ?? [];
      return files && new Response(files.get(url));
    },
  };
}

function publish(version, caches, { folder = FOLDER, answers = {} } = {}) {
  const script = `assets/index-${version}.js`;
  const hosted = {
    'index.html': `<script src="${script}">`,
    [script]: version,
    'assets/font': 'Aa',
  };
  const asked = [];
  const fetch = async (url) => {
    const path = url.slice(folder.length);
    asked.push(path);
    return answers[path] ?? new Response(hosted[path]);
  };
  const site = { version, script, files: Object.keys(hosted) };
  const cache = createSiteCache(site, folder, { caches, fetch });
  return { ...cache, asked, read: async (path) => (await cache.find(path))?.text() };
}

async function stored(...parameters) {
  const version = publish(...parameters);
  await version.fill();
  return version;
}

test('a new version downloads only what has changed, and has its own page', async () => {
  const caches = createCaches();
  await stored('one', caches);
  const second = await stored('two', caches);
  expect(new Set(second.asked)).toEqual(new Set(['assets/index-two.js', 'index.html']));
  expect(await second.read('index.html')).toContain('index-two.js');
});

test("an old version's scripts are found until it is dropped, and other sites are spared", async () => {
  const caches = createCaches();
  const neighbour = await stored('one', caches, { folder: `${FOLDER}beta/` });
  await stored('one', caches);
  const second = await stored('two', caches);
  expect(await second.read('assets/index-one.js')).toBe('one');

  await second.dropOtherVersions();
  expect(await second.read('assets/index-one.js')).toBeUndefined();
  expect(await second.read('assets/font')).toBe('Aa');
  expect(await neighbour.read('assets/index-one.js')).toBe('one');
});

test.each([
  ['a missing file', 'assets/font', new Response('', { status: 404 })],
  ['the old page', 'index.html', new Response('<script src="assets/index-one.js">')],
  [
    'a page in place of a script',
    'assets/index-two.js',
    new Response('<html>', { headers: { 'content-type': 'text/html' } }),
  ],
])('a host that gives %s fails the update, and the next try mends it', async (_, path, answer) => {
  const caches = createCaches();
  await expect(stored('two', caches, { answers: { [path]: answer } })).rejects.toThrow(path);
  expect((await stored('two', caches)).asked).toContain(path);
});
