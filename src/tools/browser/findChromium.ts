import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no windows to draw, and opens a page in half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The Chromium named by `CHROMIUM`, as a path or a command, or else the first one on `PATH`. */
export function findChromium({ CHROMIUM, PATH = '' }: NodeJS.ProcessEnv): string | undefined {
  const onPath = (name: string): string[] =>
    PATH.split(delimiter).map((folder) => join(folder, name));
  if (!CHROMIUM) return NAMES.flatMap(onPath).find((path) => existsSync(path));
  const named = [CHROMIUM, ...onPath(CHROMIUM)].find((path) => existsSync(path));
  if (!named) throw new Error(`CHROMIUM is set to "${CHROMIUM}", but there is no such program.`);
  return named;
}
