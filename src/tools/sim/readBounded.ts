import { closeSync, openSync, readSync } from 'node:fs';
import { LARGEST_SAVE } from '@/core/save/limits';

/** A file, up to one byte more than any save may hold: enough to refuse one of any size. */
export function readBounded(path: string): Uint8Array {
  const bytes = new Uint8Array(LARGEST_SAVE + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes.subarray(length));
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}
