import { parseArgs } from 'node:util';
import { messageOf } from '../messageOf';
import { readBounded } from './readBounded';
import { isMet, type Report, type RunOptions } from './report';
import { tableOf } from './table';

interface Entry {
  readonly about: string;
  readonly run: Report;
  /** The report's name is followed by the path of a file. */
  readonly takesFile?: boolean;
}

export type Reports = Readonly<Record<string, Entry>>;

interface Outcome {
  /** 0: every range is met; 1: one is missed, or the file is refused; 2: the command was wrong. */
  readonly exitCode: 0 | 1 | 2;
  readonly text: string;
}

const OPTIONS = {
  runs: { type: 'string' },
  seed: { type: 'string', default: 'sim' },
  json: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

const usageOf = (reports: Reports): string =>
  [
    'Usage: npm run -s sim -- <report> [--runs N] [--seed S] [--json]',
    '',
    ...Object.entries(reports).map(
      ([name, { about, takesFile }]) =>
        `  ${(takesFile ? `${name} FILE` : name).padEnd(10)}${about}`,
    ),
  ].join('\n');

type Request = Omit<RunOptions, 'progress'> & { readonly run: Report; readonly json: boolean };

function readRequest(reports: Reports, args: string[]): Request | 'help' {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return 'help';
  const [first = '', ...paths] = positionals;
  const takesFile = reports[first]?.takesFile;
  if (takesFile && paths.length !== 1) throw new Error(`"${first}" takes the path of one file.`);
  const name = takesFile ? first : positionals.join(' ');
  const run = Object.hasOwn(reports, name) ? reports[name]?.run : undefined;
  if (!run) throw new Error(name ? `There is no report named "${name}".` : 'Name a report.');
  if (values.runs !== undefined && !/^[1-9]\d{0,6}$/.test(values.runs)) {
    throw new Error(`--runs takes a whole number from 1 to 9999999, not "${values.runs}".`);
  }
  const runs = values.runs === undefined ? undefined : Number(values.runs);
  const file = paths[0] === undefined ? undefined : readBounded(paths[0]);
  return { run, runs, file, seed: values.seed, json: values.json ?? false };
}

export function runCommand(
  reports: Reports,
  args: string[],
  progress: RunOptions['progress'],
): Outcome {
  let request: Request | 'help';
  try {
    request = readRequest(reports, args);
  } catch (error) {
    const reason = messageOf(error);
    return { exitCode: 2, text: `${reason}\n\n${usageOf(reports)}` };
  }
  if (request === 'help') return { exitCode: 0, text: usageOf(reports) };

  const {
    figures,
    lines = [],
    json,
    isRefused,
  } = request.run({ runs: request.runs, file: request.file, seed: request.seed, progress });
  return {
    exitCode: figures.every(isMet) && !isRefused ? 0 : 1,
    text: request.json ? JSON.stringify(json, null, 2) : [...tableOf(figures), ...lines].join('\n'),
  };
}
