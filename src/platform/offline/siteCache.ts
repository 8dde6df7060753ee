import { PAGE_FILE, type Site } from './site';

/** Few enough that the game's own requests never queue behind them. */
const DOWNLOADS_AT_ONCE = 4;
/** What is in this folder has a hash of its contents in its name. */
const HASHED = 'assets/';

interface Host {
  readonly caches: CacheStorage;
  readonly fetch: typeof fetch;
}

export interface SiteCache {
  /** Stores every file, and rejects if one can't be had. */
  readonly fill: () => Promise<void>;
  /** This version's file, or else an earlier version's script, which an open tab may still need. */
  readonly find: (path: string) => Promise<Response | undefined>;
  readonly dropOtherVersions: () => Promise<void>;
}

/** `folder` is the site's address. It names the caches too, since several sites may share a host. */
export function createSiteCache(site: Site, folder: string, { caches, fetch }: Host): SiteCache {
  const prefix = `thrice-nine ${folder} `;
  const name = prefix + site.version;

  const find: SiteCache['find'] = (path) =>
    caches.match(folder + path, {
      ignoreVary: true,
      ...(!path.startsWith(HASHED) && { cacheName: name }),
    });

  /** Halfway through an upload, a host may give the old page, or a page in place of a script. */
  async function belongs(path: string, response: Response): Promise<boolean> {
    if (!response.ok) return false;
    if (path === PAGE_FILE) return (await response.clone().text()).includes(site.script);
    return !response.headers.get('content-type')?.startsWith('text/html');
  }

  async function download(path: string): Promise<Response> {
    const cache = path.startsWith(HASHED) ? 'default' : 'reload';
    const response = await fetch(folder + path, { cache, priority: 'low' });
    if (!(await belongs(path, response))) throw new Error(`The host lacks this version's ${path}`);
    // Some hosts redirect index.html to its folder, and a browser won't open a redirected answer.
    return new Response(response.body, response);
  }

  return {
    find,
    fill: async () => {
      const cache = await caches.open(name);
      const queue = site.files.values();
      const storeRest = async (): Promise<void> => {
        for (const path of queue)
          await cache.put(folder + path, (await find(path)) ?? (await download(path)));
      };
      await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeRest));
    },
    dropOtherVersions: async () => {
      const others = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
      await Promise.all(others.map((key) => caches.delete(key)));
    },
  };
}
