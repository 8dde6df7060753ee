import { parseArgs } from 'node:util';
import { isOneOf, keysOf } from '@/core/collections';
import { createSandbox } from '@/game/sandbox';
import { busyKingdom } from '@/game/scenarios/busyKingdom';
import { withBrowser } from '../browser/launch';
import { withSite } from '../browser/site';
import { runCommand } from '../runCommand';
import { type Figure, isMet } from '../sim/report';
import { speedReport } from '../sim/speed/report';
import { tableOf } from '../sim/table';
import { coldLoadFigures } from './coldLoad';
import { motionFigures } from './motion';
import { bossInTheRain } from './reeling';
import { roundFigures } from './rounds';
import { sizeFigures } from './sizes';
import { inTurn, type Site } from './visit';

const PARTS = {
  load: coldLoadFigures,
  motion: motionFigures,
  rounds: roundFigures,
  rules: async ({ runs }: Site) => speedReport({ runs, seed: 'sim', progress: () => {} }).figures,
  sizes: sizeFigures,
} satisfies Record<string, (site: Site) => Promise<readonly Figure[]>>;

const NAMES = keysOf(PARTS);
const USAGE = `Usage: npm run bench -- [${NAMES.join('] [')}] [--runs N]`;

interface Request {
  readonly parts: typeof NAMES;
  readonly runs: number;
}

function readRequest(): Request | 'help' {
  const options = { runs: { type: 'string', default: '3' }, help: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return 'help';
  const unknown = positionals.find((name) => !isOneOf(NAMES, name));
  if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
  if (!/^[1-9]\d?$/.test(values.runs))
    throw new Error(`--runs takes a whole number from 1 to 99, not "${values.runs}".`);
  const parts = NAMES.filter((name) => positionals.length === 0 || positionals.includes(name));
  return { parts, runs: Number(values.runs) };
}

async function bench({ parts, runs }: Request): Promise<void> {
  const busy = createSandbox();
  busyKingdom(busy);
  bossInTheRain(busy);
  const figures = await withSite((url) =>
    withBrowser((browser) =>
      inTurn(parts, (name) => {
        console.error(`Measuring ${name}…`);
        return PARTS[name]({ browser, url, runs, busy });
      }),
    ),
  );
  console.log(tableOf(figures.flat()).join('\n'));
  process.exitCode = figures.flat().every(isMet) ? 0 : 1;
}

await runCommand({ usage: USAGE, readRequest, run: bench });
