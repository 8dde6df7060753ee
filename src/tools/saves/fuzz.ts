import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { isOneOf, keysOf } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { MINUTE, SECOND } from '@/core/time/units';
import { runCommand } from '../runCommand';
import { loadCorpus } from './corpus';
import { type Trial, TRIALS } from './trials';

const LONGEST_TRIAL = 20 * SECOND;
const NAMES = keysOf(TRIALS);
const USAGE = `Usage: npm run -s fuzz -- [--minutes N] [--seed S] [--only ${NAMES.join('|')}]`;

const OPTIONS = {
  minutes: { type: 'string', default: '5' },
  seed: { type: 'string', default: 'fuzz' },
  only: { type: 'string' },
  help: { type: 'boolean' },
} as const;

interface Request {
  readonly minutes: number;
  readonly seed: string;
  readonly names: typeof NAMES;
}

function readRequest(): Request | 'help' {
  const { minutes, seed, only, help } = parseArgs({ options: OPTIONS }).values;
  if (help) return 'help';
  if (!(Number(minutes) > 0))
    throw new Error(`--minutes takes a number above 0, not "${minutes}".`);
  if (only !== undefined && !isOneOf(NAMES, only))
    throw new Error(`There is no kind of input named "${only}".`);
  return { minutes: Number(minutes), seed, names: only ? [only] : NAMES };
}

/** `vm` is here for its timeout, which stops even an endless loop. */
const runCapped = ({ run }: Trial): string =>
  String(runInNewContext('run()', { run }, { timeout: LONGEST_TRIAL }));

function fuzz({ minutes, seed, names }: Request): void {
  const corpus = loadCorpus();
  // The game warns as it mends sections that disagree, and that would bury the faults.
  console.warn = () => undefined;
  const folder = mkdtempSync(join(tmpdir(), 'thrice-nine-fuzz-'));
  console.log(`Each input is written to ${folder} before it is tried, and stays if it fails.`);
  const outcomes = new Map<string, number>();
  const end = performance.now() + minutes * MINUTE;
  let [tried, faults] = [0, 0];
  for (; performance.now() < end; tried++) {
    const random = seededRandom(seed, tried);
    const name = random.pick(names);
    const trial: Trial = TRIALS[name](random, corpus);
    const file = join(folder, `${name}-${tried}`);
    writeFileSync(file, trial.input);
    try {
      const outcome = `${name}: ${runCapped(trial)}`;
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
      rmSync(file);
    } catch (error) {
      faults++;
      console.log(`FAULT ${file} ${trial.what ?? ''}`, error);
    }
  }
  for (const outcome of [...outcomes.keys()].toSorted()) {
    console.log(`${String(outcomes.get(outcome)).padStart(7)}  ${outcome}`);
  }
  console.log(`${tried} inputs, ${faults} faults`);
  if (faults === 0) rmSync(folder, { recursive: true });
  else process.exitCode = 1;
}

await runCommand({ usage: USAGE, readRequest, run: fuzz });
