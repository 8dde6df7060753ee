import { build, type Rolldown } from 'vite';
import type { OnePageMode } from '../build/onePage';

/** Builds the game as one page, in memory. Refuses a build that leaves anything beside the page. */
export async function buildPage(mode: OnePageMode): Promise<string> {
  const result = await build({ mode, logLevel: 'warn', build: { write: false } });
  const files: readonly (Rolldown.OutputAsset | Rolldown.OutputChunk)[] =
    'output' in result ? result.output : [];
  const [page] = files;
  if (files.length !== 1 || page?.type !== 'asset') {
    const names = files.map(({ fileName }) => fileName).join(', ');
    throw new Error(`The ${mode} build should be one page, but is: ${names}`);
  }
  // The minifier leaves NUL raw in strings, and a browser replaces that in an inline script.
  return Buffer.from(page.source).toString().replaceAll('\0', '\\x00');
}
