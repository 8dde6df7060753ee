import { build, type Rolldown } from 'vite';
import type { OnePageMode } from '../build/onePage';

const PAGE = 'index.html';
const LICENCES = 'licences.txt';

/** Builds the game as one page, in memory. Refuses a build that leaves anything beside the page. */
export async function buildPage(mode: OnePageMode): Promise<string> {
  const result = await build({
    mode,
    logLevel: 'warn',
    build: { write: false, license: { fileName: LICENCES } },
  });
  const files: readonly (Rolldown.OutputAsset | Rolldown.OutputChunk)[] =
    'output' in result ? result.output : [];
  const [page, licences] = [PAGE, LICENCES].map((name) => {
    const file = files.find(({ fileName }) => fileName === name);
    return file?.type === 'asset' ? Buffer.from(file.source).toString() : undefined;
  });
  if (files.length !== 2 || !page || !licences) {
    const names = files.map(({ fileName }) => fileName).join(', ');
    throw new Error(`The ${mode} build should be one page and its licences, but is: ${names}`);
  }
  // The libraries' notices must go with every copy of their code.
  const notices = `<!--\n${licences.replaceAll(/(--!?)>/g, '$1 >')}\n-->\n`;
  // The minifier leaves NUL raw in strings, and a browser replaces that in an inline script.
  return page.replaceAll('\0', '\\x00') + notices;
}
