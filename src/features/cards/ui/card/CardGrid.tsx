import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { usePress } from '@/ui';
import type { CardCopy } from '../../rules/copies';
import { faceOf } from '../../rules/queries/faces';
import { cardSounds } from '../sounds';
import { Card } from './Card';
import { CardDetails } from './CardDetails';
import styles from './CardGrid.module.css';

interface CardButtonProps {
  readonly card: CardCopy;
  readonly onClick: () => void;
}

function CardButton({ card, onClick }: CardButtonProps): ReactNode {
  const press = usePress({ onClick, sound: cardSounds.pick });
  return (
    <button type="button" className={styles.button} onClick={press}>
      <Card face={faceOf(card)} />
    </button>
  );
}

interface CardGridProps {
  readonly label: string;
  /** A null keeps the place of a card that is gone. */
  readonly cards: readonly (CardCopy | null)[];
  /** What such a place says. */
  readonly gone?: string;
  /** Left out, a press explains the card. */
  readonly onPress?: (card: CardCopy) => void;
  /** What stands under each card: a price, a button, a mark. */
  readonly below?: (card: CardCopy, index: number) => ReactNode;
  /** A few cards laid out to choose from, three abreast even on a phone. */
  readonly spread?: boolean;
}

export function CardGrid({ label, cards, gone, onPress, below, spread }: CardGridProps): ReactNode {
  const [explained, explain] = useState<CardCopy>();
  return (
    <>
      <ul className={clsx(styles.grid, spread && styles.spread)} aria-label={label}>
        {cards.map((card, index) => (
          <li key={index} className={styles.place} aria-hidden={card ? undefined : true}>
            {card ? (
              <CardButton card={card} onClick={() => (onPress ?? explain)(card)} />
            ) : (
              <span className={styles.gone}>{gone}</span>
            )}
            {card && below?.(card, index)}
          </li>
        ))}
      </ul>
      {explained && <CardDetails face={faceOf(explained)} onClose={() => explain(undefined)} />}
    </>
  );
}
