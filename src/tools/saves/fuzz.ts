import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { isOneOf, keysOf } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { MINUTE, SECOND } from '@/core/time/units';
import { loadCorpus } from './corpus';
import { type Trial, TRIALS } from './trials';

const LONGEST_TRIAL = 20 * SECOND;
const NAMES = keysOf(TRIALS);
const USAGE = `Usage: npm run -s fuzz -- [--minutes N] [--seed S] [--only ${NAMES.join('|')}]`;

interface Options {
  readonly minutes: number;
  readonly seed: string;
  readonly names: typeof NAMES;
}

function readOptions(): Options | undefined {
  try {
    const text = { type: 'string' } as const;
    const { values } = parseArgs({ options: { minutes: text, seed: text, only: text } });
    const { only, seed = 'fuzz' } = values;
    const minutes = Number(values.minutes ?? 5);
    if (!(minutes > 0) || (only !== undefined && !isOneOf(NAMES, only))) return undefined;
    return { minutes, seed, names: only ? [only] : NAMES };
  } catch {
    return undefined;
  }
}

/** `vm` is here for its timeout, which stops even an endless loop. */
const runCapped = ({ run }: Trial): string =>
  String(runInNewContext('run()', { run }, { timeout: LONGEST_TRIAL }));

function fuzz({ minutes, seed, names }: Options): number {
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
  return faults === 0 ? 0 : 1;
}

const options = readOptions();
if (!options) console.error(USAGE);
process.exitCode = options ? fuzz(options) : 2;
