export const WORKER_FILE = 'sw.js';
export const PAGE_FILE = 'index.html';

/** One build of the site, as its service worker knows it. Paths start at the site's folder. */
export interface Site {
  /** A hash of every file. */
  readonly version: string;
  /** The page's first script. Its name changes whenever any of the code does. */
  readonly script: string;
  readonly files: readonly string[];
}
