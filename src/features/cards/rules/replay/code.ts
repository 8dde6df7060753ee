import * as v from 'valibot';
import { hashText } from '@/core/hash';
import { refuse, type Result, succeed } from '@/core/result';
import { count } from '@/core/save/fields';
import { spoilsOf } from '../run/spoils';
import {
  type Ending,
  endingSchema,
  LONGEST_LOG,
  type Run,
  setupSchema,
  tallySchema,
} from '../run/state';

const PREFIX = 'darkforest.';
const CHECK_LENGTH = 7;
const LONGEST_PASTE = 100_000;
export const LONGEST_CODE = LONGEST_LOG + 4000;

const CODE = new RegExp(String.raw`^([\w-]+\.[\w-]*)\.([0-9a-z]{${CHECK_LENGTH}})`);

export interface RunResult {
  readonly ending: Ending;
  /** Where it ended: the land from 0, and the row. */
  readonly land: number;
  readonly row: number;
  readonly hp: number;
  readonly spoils: number;
  readonly tally: Run['tally'];
}

export interface Replay {
  readonly setup: Run['setup'];
  readonly result: RunResult;
  readonly log: string;
}

export interface ReplayRefusal {
  readonly code: 'emptyCode' | 'codeTooLong' | 'notAReplay' | 'codeCutOff' | 'codeDamaged';
}

const setupFields = setupSchema.entries;
const tallyFields = tallySchema.entries;

/** Lists, not objects, to keep the code short. Later rules may add to the end of any of them. */
const headerSchema = v.tuple([
  v.tuple([
    setupFields.rules,
    setupFields.hero,
    setupFields.mode,
    setupFields.difficulty,
    setupFields.seed,
    setupFields.day,
  ]),
  v.tuple([setupFields.deck, setupFields.upgrades, setupFields.extraCard]),
  v.tuple([endingSchema, count, count, count, count]),
  v.tuple([
    tallyFields.fights,
    tallyFields.elites,
    tallyFields.bosses,
    tallyFields.defeats,
    tallyFields.seconds,
    tallyFields.parries,
  ]),
]);

type Header = v.InferOutput<typeof headerSchema>;

const headerOf = ({ setup, result }: Replay): Header => [
  [setup.rules, setup.hero, setup.mode, setup.difficulty, setup.seed, setup.day],
  [setup.deck, setup.upgrades, setup.extraCard],
  [result.ending, result.land, result.row, result.hp, result.spoils],
  [
    result.tally.fights,
    result.tally.elites,
    result.tally.bosses,
    result.tally.defeats,
    result.tally.seconds,
    result.tally.parries,
  ],
];

function replayFrom(header: Header, log: string): Replay {
  const [rules, hero, mode, difficulty, seed, day] = header[0];
  const [deck, upgrades, extraCard] = header[1];
  const [ending, land, row, hp, spoils] = header[2];
  const [fights, elites, bosses, defeats, seconds, parries] = header[3];
  const tally = { fights, elites, bosses, defeats, seconds, parries };
  return {
    setup: { rules, hero, mode, difficulty, seed, day, deck, upgrades, extraCard },
    result: { ending, land, row, hp, spoils, tally },
    log,
  };
}

function pack(header: Header): string {
  const bytes = new TextEncoder().encode(JSON.stringify(header));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function unpack(text: string): unknown {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return JSON.parse(
      new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))),
    );
  } catch {
    return undefined;
  }
}

const checkOf = (body: string): string => hashText(body).toString(36).padStart(CHECK_LENGTH, '0');

export const resultOf = (run: Run, ending: Ending): RunResult => ({
  ending,
  land: run.land,
  row: run.path.length,
  hp: run.hp,
  spoils: spoilsOf(run, ending),
  tally: run.tally,
});

export function printReplay(replay: Replay): string {
  const body = `${pack(headerOf(replay))}.${replay.log}`;
  return `${PREFIX}${body}.${checkOf(body)}`;
}

/** The code of a run that is over. */
export const codeOf = (run: Run): string | undefined =>
  run.stage.kind === 'over'
    ? printReplay({ setup: run.setup, result: resultOf(run, run.stage.ending), log: run.log ?? '' })
    : undefined;

/** Finds a code in whatever was pasted: line breaks, spaces, quotes and words around it don't matter. */
export function readReplay(pasted: string): Result<ReplayRefusal, Replay> {
  if (pasted.length > LONGEST_PASTE) return refuse({ code: 'codeTooLong' });
  if (pasted.trim() === '') return refuse({ code: 'emptyCode' });
  const [, ...candidates] = pasted.replaceAll(/[^\w.-]/g, '').split(/darkforest\./i);
  if (candidates.length === 0) return refuse({ code: 'notAReplay' });
  const [, body, check] = candidates.map((text) => CODE.exec(text)).find(Boolean) ?? [];
  if (body === undefined) return refuse({ code: 'codeCutOff' });
  if (body.length > LONGEST_CODE) return refuse({ code: 'codeTooLong' });
  const [packed = '', log = ''] = body.split('.');
  const header = v.safeParse(headerSchema, check === checkOf(body) ? unpack(packed) : undefined);
  return header.success ? succeed(replayFrom(header.output, log)) : refuse({ code: 'codeDamaged' });
}
