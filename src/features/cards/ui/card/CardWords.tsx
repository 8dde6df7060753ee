import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '@/core/collections';
import type { CardFace } from '../../rules/queries/faces';
import { type CardText, cardText } from '../../rules/wording/cardText';
import { changedWords } from '../../rules/wording/changedWords';
import type { Line } from '../../rules/wording/lines';
import { useWords } from '../useWords';
import styles from './CardWords.module.css';
import signs from './Signs.module.css';

const LETTERS_IN_ROW = 16;
const MOST_LARGE_ROWS = 3;
const MOST_PLAIN_ROWS = 5;
const LETTERS_IN_NARROW_ROW = 11;

/** How many rows the phrases take, broken between words. */
function narrowRowsOf(phrases: readonly string[]): number {
  const row = new RegExp(`\\S.{0,${LETTERS_IN_NARROW_ROW - 1}}(?= |$)|\\S+`, 'g');
  return sum(phrases.map((phrase) => phrase.match(row)?.length ?? 0));
}

/** How tall a narrow card has to be to keep its words. */
function heightFor(rows: number): 'any' | 'low' | 'middling' | 'tall' | undefined {
  if (rows <= 1) return 'any';
  if (rows <= 2) return 'low';
  if (rows <= 4) return 'middling';
  return rows <= 6 ? 'tall' : undefined;
}

function Phrase({ line }: { readonly line: Line }): ReactNode {
  return (
    <>
      <span className={styles.whole}>
        {line.label} {line.figure && <b className={signs[line.trend]}>{line.figure}</b>}
      </span>{' '}
      {line.tail && <span className={styles.whole}>{line.tail}</span>}
    </>
  );
}

interface NoteProps {
  readonly text: string;
  /** What stood in its place before the change that is previewed. */
  readonly earlier: string | undefined;
}

function Note({ text, earlier }: NoteProps): ReactNode {
  if (earlier === undefined) return text;
  return changedWords(text, earlier).map((word, index) =>
    word.isChanged ? (
      <b key={index} className={signs.raised}>
        {word.text}
      </b>
    ) : (
      word.text
    ),
  );
}

export interface CardPartProps {
  readonly face: CardFace;
  readonly text: CardText;
}

export function CardWords({ face, text }: CardPartProps): ReactNode {
  const { lore } = useWords();
  const { lines, notes, parry, flags } = text;
  const before = face.before && cardText(lore, face.before);
  const phrases = [...[...lines, ...parry].map((line) => line.text), ...notes, ...flags];
  const rows = sum(phrases.map(({ length }) => Math.ceil(length / LETTERS_IN_ROW)));
  const extraRows = Number(parry.length > 0) + Number(text.name.length > LETTERS_IN_NARROW_ROW);

  return (
    <span
      className={clsx(styles.words, rows > MOST_PLAIN_ROWS && styles.long)}
      data-words
      data-fits={heightFor(narrowRowsOf(phrases) + extraRows)}
    >
      {lines.map((line, index) => (
        <span key={index} className={clsx(styles.line, rows <= MOST_LARGE_ROWS && styles.short)}>
          <Phrase line={line} />
        </span>
      ))}
      {notes.map((note, index) => (
        <span key={note}>
          <Note text={note} earlier={before && (before.notes[index] ?? '')} />
        </span>
      ))}
      {parry.length > 0 && (
        <span className={clsx(face.willParry && signs.earned)}>
          <span className={styles.note}>{lore('terms.parry.name')}:</span>
          {parry.map((line, index) => (
            <span key={index}>
              {' '}
              <Phrase line={line} />
            </span>
          ))}
        </span>
      )}
      {flags.length > 0 && (
        <span className={styles.note}>
          <Note text={flags.join(', ')} earlier={before?.flags.join(', ')} />
        </span>
      )}
    </span>
  );
}
