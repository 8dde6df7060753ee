import * as v from 'valibot';
import { range } from '../collections';
import { DAY, HOUR, MINUTE } from '../time/units';
import { count } from './fields';
import { parseJson } from './limits';
import { type TextStorage, tryReading, tryWriting } from './storage';

/** Why one game gives way to another. */
export const OCCASIONS = ['import', 'restore', 'reset', 'cloud'] as const;
const REASONS = [...OCCASIONS, 'ladder', 'migration', 'damaged'] as const;

export type Occasion = (typeof OCCASIONS)[number];
export type BackupReason = (typeof REASONS)[number];

const LADDER_STEP = 5 * MINUTE;
const RUNGS = [LADDER_STEP, HOUR, DAY];
const MOST_OCCASIONS = 5;
const MOST_DAMAGED = 3;
/** One is always free, so that a new backup is written before an old one is dropped. */
const SLOTS = 2 * RUNGS.length + 1 + MOST_OCCASIONS + MOST_DAMAGED + 1;

/** `number` gives the order, because the device's clock can't be trusted to. */
const labelSchema = v.object({ number: count, at: count, reason: v.picklist(REASONS) });

export interface Backup extends Readonly<v.InferOutput<typeof labelSchema>> {
  readonly slot: number;
  readonly text: string;
}

export interface Backups {
  /** The newest first. */
  readonly list: () => readonly Backup[];
  /** False if the storage won't take it, even in place of the ladder's older rungs. */
  readonly take: (reason: Exclude<BackupReason, 'ladder'>, text: string) => boolean;
  /** Takes the ladder's next backup, if it is due and there is room. */
  readonly climb: (text: string) => void;
  /** Gives up rungs of the ladder, from the oldest and never the newest, until `write` works. */
  readonly withRoom: (write: () => boolean) => boolean;
}

const keyOf = (slot: number): string => `thrice-nine.backup.${slot}`;

function readSlot(storage: TextStorage, slot: number): Backup[] {
  const stored = tryReading(storage, keyOf(slot)) ?? '';
  const labelEnd = stored.indexOf('\n');
  const label = v.safeParse(labelSchema, parseJson(stored.slice(0, Math.max(labelEnd, 0))));
  return label.success ? [{ ...label.output, slot, text: stored.slice(labelEnd + 1) }] : [];
}

/** A date in the future counts as old too: the clock was wrong then, or is now. */
const ageOf = ({ at }: Backup, now: number): number => Math.abs(now - at);

const isRung = ({ reason }: Backup): boolean => reason === 'ladder';
const isDamaged = ({ reason }: Backup): boolean => reason === 'damaged';

/** Each rung keeps the newest backup that has reached its age, and the one that will reach it next. */
function worthKeeping(all: readonly Backup[], now: number): Set<Backup | undefined> {
  const ladder = all.filter(isRung);
  return new Set([
    ladder[0],
    ...RUNGS.flatMap((age) => [
      ladder.find((backup) => ageOf(backup, now) >= age),
      ladder.findLast((backup) => ageOf(backup, now) < age),
    ]),
    ...all.filter(isDamaged).slice(0, MOST_DAMAGED),
    ...all.filter((backup) => !isRung(backup) && !isDamaged(backup)).slice(0, MOST_OCCASIONS),
  ]);
}

/** Each backup is a line of label and then a whole save, under a key of its own. */
export function openBackups(storage: TextStorage, deviceTime: () => number): Backups {
  let known: readonly Backup[] | undefined;
  const now = (): number => Math.max(0, Math.floor(deviceTime()));

  const list = (): readonly Backup[] =>
    (known ??= range(SLOTS)
      .flatMap((slot) => readSlot(storage, slot))
      .toSorted((one, other) => other.number - one.number));

  function drop(backup: Backup): boolean {
    if (!tryWriting(storage, keyOf(backup.slot), '')) return false;
    known = list().filter((other) => other !== backup);
    return true;
  }

  function add(reason: BackupReason, text: string): boolean {
    const slot = range(SLOTS).find((free) => list().every((backup) => backup.slot !== free));
    const label = { number: (list()[0]?.number ?? 0) + 1, at: now(), reason };
    const isWritten =
      slot !== undefined && tryWriting(storage, keyOf(slot), `${JSON.stringify(label)}\n${text}`);
    if (isWritten) known = [{ ...label, slot, text }, ...list()];
    const kept = worthKeeping(list(), now());
    for (const backup of list()) if (!kept.has(backup)) drop(backup);
    return isWritten;
  }

  function withRoom(write: () => boolean): boolean {
    while (!write()) {
      const oldest = list().filter(isRung).slice(1).at(-1);
      if (!oldest || !drop(oldest)) return false;
    }
    return true;
  }

  return {
    list,
    withRoom,
    take: (reason, text) =>
      list().some((backup) => backup.reason === reason && backup.text === text) ||
      withRoom(() => add(reason, text)),
    climb: (text) => {
      const [newest] = list();
      if (!newest || !isRung(newest) || ageOf(newest, now()) >= LADDER_STEP) add('ladder', text);
    },
  };
}
