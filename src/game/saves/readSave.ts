import type { Result } from '@/core/result';
import { findSave, type NoSave } from '@/core/save/findSave';
import { inspectSave, type SoundSave, type UnsoundSave } from './inspectSave';

export type BadSave = NoSave | UnsoundSave;

/** The one reader of saves that come from outside: a file's bytes, a pasted text or a code. */
export function readSave(input: string | Uint8Array): Result<BadSave, SoundSave> {
  const found = findSave(input);
  return found.ok ? inspectSave(found.value) : found;
}
