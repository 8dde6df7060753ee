import * as v from 'valibot';
import { count } from '@/core/save/fields';

const MOST_DEVICES = 30;

/** A version vector: how many of each device's uploads a save has grown from, the latest device last. */
export const historySchema = v.record(v.string(), count);

export type History = Readonly<v.InferOutput<typeof historySchema>>;

const includes = (history: History, other: History): boolean =>
  Object.entries(other).every(([device, uploads]) => (history[device] ?? 0) >= uploads);

/** Where one save stands to another. Clocks play no part, since a device's can be wrong. */
export function compareHistories(
  history: History,
  other: History,
): 'same' | 'ahead' | 'behind' | 'diverged' {
  if (includes(history, other)) return includes(other, history) ? 'same' : 'ahead';
  return includes(other, history) ? 'behind' : 'diverged';
}

export const mergeHistories = (history: History, other: History): History =>
  Object.fromEntries(
    Object.keys({ ...other, ...history }).map((device) => [
      device,
      Math.max(history[device] ?? 0, other[device] ?? 0),
    ]),
  );

/** Forgetting the oldest device costs at worst a needless question on it. */
export function withUpload(history: History, device: string): History {
  const { [device]: uploads = 0, ...others } = history;
  return Object.fromEntries(
    [...Object.entries(others), [device, uploads + 1] as const].slice(-MOST_DEVICES),
  );
}
