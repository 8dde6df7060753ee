import { refuse, type Result, succeed } from '@/core/result';
import { parseDocument } from '@/core/save/document';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { createManualClock } from '@/core/time/deviceClock';
import { deviceTimeOf } from '../origin';
import { createSandbox, type Sandbox } from '../sandbox';
import { type SaveSummary, summarise } from './summary';

export type UnsoundSave =
  | { readonly code: 'newer' }
  /** `lost` is empty if no section was legible. */
  | { readonly code: 'damaged'; readonly lost: readonly string[] };

export interface SoundSave {
  readonly text: string;
  readonly summary: SaveSummary;
}

/** Opens a save in a game of its own, at the moment it was written. The real game feels nothing. */
export function openCopy(text: string): Sandbox {
  const document = parseDocument(text);
  return createSandbox({
    storage: createMemoryStorage({ [SAVE_KEY]: text }),
    clock: createManualClock(document.ok ? deviceTimeOf(document.value) : undefined),
  });
}

/** A save is sound if the game opens on it, so there is no second reader to disagree with the first. */
export function inspectSave(text: string): Result<UnsoundSave, SoundSave> {
  const { game } = openCopy(text);
  const status = game.save.status.getState();
  if (status.kind === 'saved') return succeed({ text, summary: summarise(game) });
  if (status.kind === 'newer') return refuse({ code: 'newer' });
  return refuse({ code: 'damaged', lost: status.kind === 'damaged' ? status.lost : [] });
}
