import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { VisuallyHidden } from '@/ui';
import type { CardFace } from '../../rules/queries/faces';
import { cardText, kindOf } from '../../rules/wording/cardText';
import { useWords } from '../useWords';
import styles from './Card.module.css';
import { CardBadges } from './CardBadges';
import { CardName } from './CardName';
import { CardPicture } from './CardPicture';
import { CardSigns } from './CardSigns';
import { CardWords } from './CardWords';
import { familyOf } from './family';

interface CardProps {
  readonly face: CardFace;
  readonly className?: string;
}

/** A card as it looks everywhere. It takes its parent's width, and no input. */
export function Card({ face, className }: CardProps): ReactNode {
  const { lore } = useWords();
  const { copy, rules } = face;
  const text = cardText(lore, face);
  const label = [text.name, text.enchantment, text.text].filter(Boolean).join('. ');

  return (
    <span className={clsx(styles.card, className)}>
      <VisuallyHidden>{`${label} ${kindOf(lore, rules).join(', ')}`}</VisuallyHidden>
      <span className={clsx(styles.frame, styles[familyOf(rules)])} aria-hidden>
        <span className={styles.sheet}>
          <CardPicture copy={copy} />
          <CardName face={face} text={text} />
          <CardWords face={face} text={text} />
          <CardSigns face={face} text={text} />
        </span>
        <CardBadges face={face} />
      </span>
    </span>
  );
}
