import assert from 'node:assert/strict';
import { hashText } from '@/core/hash';
import type { Random } from '@/core/random';
import { printCode } from '@/core/save/code';
import { SAVE_KEY } from '@/core/save/saveFile';
import { DAY } from '@/core/time/units';
import { printReplay, readReplay } from '@/features/cards/rules/replay/code';
import { playBack } from '@/features/cards/rules/replay/playback';
import { inspectSave, openCopy } from '@/game/saves/inspectSave';
import { readSave } from '@/game/saves/readSave';
import { damage } from './damage';
import { mangle } from './mangle';
import { playRound } from './playRound';

/** Real things to spoil. */
export interface Corpus {
  readonly saves: readonly string[];
  readonly replays: readonly string[];
}

export interface Trial {
  readonly input: string | Uint8Array;
  readonly what?: string;
  /** Throws at a fault, and otherwise names the outcome. */
  readonly run: () => string;
}

/** The save opens as a game that plays on, or at the recovery screen with its text kept whole. */
export function openDamaged(text: string): string {
  const sandbox = openCopy(text);
  const { save } = sandbox.game;
  const status = save.status.getState();
  if (status.kind === 'damaged' || status.kind === 'newer') {
    assert.equal(status.text, text);
    assert.equal(sandbox.storage.read(SAVE_KEY), text);
    if (status.kind === 'newer') return status.kind;
    assert.ok(save.setAside());
  }
  playRound(sandbox);
  sandbox.wait(DAY);
  assert.equal(save.status.getState().kind, 'saved');
  assert.equal(sandbox.reopen().game.save.status.getState().kind, 'saved');
  if (status.kind === 'damaged') assert.ok(save.backups().some((backup) => backup.text === text));
  return status.kind;
}

function importing(input: string | Uint8Array): Trial {
  function run(): string {
    const result = readSave(input);
    if (result.ok) assert.ok(inspectSave(result.value.text).ok);
    return result.ok ? 'sound' : result.refusal.code;
  }
  return { input, run };
}

function replaying(input: string): Trial {
  function run(): string {
    const result = readReplay(input);
    if (!result.ok) return result.refusal.code;
    return playBack(result.value) ? 'played' : 'summary';
  }
  return { input, run };
}

/** With its check made right, so that the damage gets as far as the unpacking. */
function forgedCode(random: Random, save: string): string {
  const body = mangle(random, printCode(save).split('.')[3] ?? '').replaceAll(/[^A-Za-z\d+/]/g, '');
  return `thricenine.${body.length}.${hashText(body).toString(36)}.${body}`;
}

/** Likewise: a spoiled setup or log, printed as a proper code. */
function forgedReplay(random: Random, code: string): string {
  const read = readReplay(code);
  assert.ok(read.ok);
  const replay = read.value;
  if (random.chance(0.5)) return printReplay({ ...replay, log: mangle(random, replay.log) });
  const kind = random.pick(['hugeNumber', 'negativeNumber', 'strangeId', 'wrongType'] as const);
  const setup = JSON.parse(damage(random, [JSON.stringify(replay.setup)], kind).text) as object;
  return printReplay({ ...replay, setup: { ...replay.setup, ...setup } });
}

export const TRIALS = {
  storedSave: (random, { saves }) => {
    const { text, what } = damage(random, saves);
    return { input: text, what, run: () => openDamaged(text) };
  },
  pastedSave: (random, { saves }) => importing(mangle(random, random.pick(saves))),
  saveFile: (random, { saves }) => {
    const encoding = random.pick(['utf8', 'utf16le'] as const);
    const bytes = Buffer.from(random.pick(saves), encoding).toString('latin1');
    return importing(Buffer.from(mangle(random, bytes), 'latin1'));
  },
  saveCode: (random, { saves }) => importing(mangle(random, printCode(random.pick(saves)))),
  forgedSaveCode: (random, { saves }) => importing(forgedCode(random, random.pick(saves))),
  replayCode: (random, { replays }) => replaying(mangle(random, random.pick(replays))),
  forgedReplayCode: (random, { replays }) => replaying(forgedReplay(random, random.pick(replays))),
} satisfies Record<string, (random: Random, corpus: Corpus) => Trial>;
