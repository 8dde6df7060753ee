import { parseSync } from 'vite';
import type { OnePageMode } from '../build/onePage';

// As in a browser, a script ends at the first closing tag, even one inside a string.
const SCRIPT = /<script\b([^>]*)>(.*?)<\/script[\s/>]/gis;
const GAME_SCRIPT = /<script\b[^>]*type="module"[^>]*>(?!<\/script)/;
const ADDRESS = /\b(?:src|href)="([^"]*)"|\burl\(["']?([^"')]*)/g;
const INSIDE_THE_PAGE = /^(data:|#|%23)/;
const SDK_ADDRESS = '/sdk.js';

function scriptFaults(scripts: readonly string[]): string[] {
  return scripts
    .flatMap((code) => parseSync('page.js', code, { sourceType: 'module' }).errors.slice(0, 1))
    .map(({ message }) => `a script does not parse: ${message}`);
}

const addressFaults = (markup: string): string[] =>
  [...markup.matchAll(ADDRESS)]
    .map(([, inTag, inStyle]) => inTag ?? inStyle ?? '')
    .filter((address) => !INSIDE_THE_PAGE.test(address))
    .map((address) => `it needs another file: ${address}`);

/** What would keep this page from being the whole game. A sound page has no faults. */
export function pageFaults(page: string, mode: OnePageMode): string[] {
  const scripts = [...page.matchAll(SCRIPT)].map(([, , code = '']) => code);
  const markup = page.replace(SCRIPT, '<script$1>');
  const faults = [...scriptFaults(scripts.filter(Boolean)), ...addressFaults(markup)];
  if (!GAME_SCRIPT.test(page)) faults.push('it has no script');
  if (!markup.includes('id="root"')) faults.push('it has no root element');
  if (!markup.includes('data:font/woff2')) faults.push('it has no fonts');
  if (mode !== 'yandex' && page.includes(SDK_ADDRESS)) faults.push("it loads the portal's SDK");
  return faults;
}
