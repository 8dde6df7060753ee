import { parseDocument } from '@/core/save/document';
import { SAVE_KEY, type SaveFile } from '@/core/save/saveFile';
import { type TextStorage, tryReading } from '@/core/save/storage';

const ORIGIN = 'game';

/** More than the game has sections, and few enough to try at once. */
const MOST_SUSPECTS = 32;

/** These count the same soldiers, so no one of them may be to blame. */
const REALM = ['town', 'army', 'world'];

/** The least loss first. */
function suspectsIn(storage: TextStorage): string[][] {
  const document = parseDocument(tryReading(storage, SAVE_KEY) ?? '');
  if (!document.ok) return [];
  const all = Object.keys(document.value.sections).filter((name) => name !== ORIGIN);
  return [...all.slice(0, MOST_SUSPECTS).map((name) => [name]), REALM, all, [ORIGIN, ...all]];
}

/**
 * Sections may each pass their schema and still make no sense together, so that catching up throws
 * or ends in a state that can't be saved. Then the game opens without the section that is to
 * blame, which is reported as damaged. A failed attempt writes nothing.
 */
export function openDespiteDamage<Opened extends { readonly save: Pick<SaveFile, 'isValid'> }>(
  storage: TextStorage,
  open: (distrusted: readonly string[]) => Opened,
): Opened {
  let cause: unknown;
  function attempt(distrusted: readonly string[]): Opened | undefined {
    try {
      const opened = open(distrusted);
      return opened.save.isValid() ? opened : undefined;
    } catch (error) {
      cause ??= error;
      return undefined;
    }
  }

  const whole = attempt([]);
  if (whole) return whole;
  for (const suspects of suspectsIn(storage)) {
    const opened = attempt(suspects);
    if (opened) return opened;
  }
  throw new Error('The game fails to open, and not because of its save', { cause });
}
