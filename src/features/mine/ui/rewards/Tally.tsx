import type { ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import { Numeral, Picture, useFormat, useToast, VisuallyHidden } from '@/ui';
import styles from './Tally.module.css';

interface Entry {
  readonly picture: Drawing;
  readonly count: number;
  /** The whole entry in words, for a tap, a hovering mouse and a screen reader. */
  readonly words: string;
  readonly note?: string;
}

interface TallyProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** It takes two even rows at most. On a small screen they are low, and start beside the title. */
  readonly squeezes?: boolean;
}

const MOST_IN_ONE_ROW = 5;

/** A titled row of small pictures with their numbers: ore dug, a haul, what may drop. */
export function Tally({ title, entries, squeezes }: TallyProps): ReactNode {
  const format = useFormat();
  const toast = useToast();
  if (entries.length === 0) return null;
  const isLong = entries.length > MOST_IN_ONE_ROW;
  const abreast = isLong ? Math.ceil(entries.length / 2) : entries.length;
  const besideTitle = isLong ? Math.floor(entries.length / 2) - 1 : 0;
  return (
    <div className={squeezes ? styles.squeezes : undefined}>
      <h3 className={styles.title}>{title}</h3>
      <ul
        className={styles.entries}
        style={squeezes ? { gridTemplateColumns: `repeat(${abreast}, max-content)` } : undefined}
      >
        {entries.map(({ picture, count, words, note }, index) => (
          <li key={words} className={index < besideTitle ? undefined : styles.below}>
            <button
              type="button"
              className={styles.entry}
              title={words}
              onClick={() => toast(words)}
            >
              <Picture drawing={picture} size={34} />
              <Numeral aria-hidden className={styles.count}>
                {format.compact(count)}
              </Numeral>
              <VisuallyHidden>{words}</VisuallyHidden>
              {note && <span className={styles.note}>{note}</span>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
