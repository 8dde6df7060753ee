import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { plaqueLook, type Tone } from '@/ui';
import { HERO } from '../../rules/fight/state';
import type { Telegraph } from '../../rules/queries/timeline';
import { telegraphText } from '../../rules/wording/enemyText';
import { Signs } from '../card/Signs';
import { useWords } from '../useWords';
import styles from './Tags.module.css';

function toneOf({ figures, targets }: Telegraph): Tone {
  if (!targets.includes(HERO)) return 'blue';
  return figures.some(({ entry }) => entry.kind === 'damage') ? 'red' : 'plum';
}

interface TelegraphTagProps {
  readonly telegraph: Telegraph;
  /** What the card that is pointed at would do to this step. */
  readonly isPutBack: boolean;
  readonly strikesFirst: boolean | undefined;
  readonly isAverted: boolean;
}

export function TelegraphTag({
  telegraph,
  isPutBack,
  strikesFirst,
  isAverted,
}: TelegraphTagProps): ReactNode {
  const { t, lore } = useWords();
  const { name, lines } = telegraphText(lore, telegraph);
  const { countdown } = telegraph;
  return (
    <span
      {...plaqueLook(toneOf(telegraph), styles.telegraph, isAverted && styles.averted)}
      data-part="telegraph"
    >
      <span className={styles.move}>{name}</span>
      <span className={styles.figures}>
        <span
          key={countdown}
          className={clsx(
            styles.countdown,
            countdown <= 1 && styles.due,
            isPutBack && styles.putBack,
          )}
        >
          {countdown}
        </span>
        <Signs lines={lines} />
      </span>
      {strikesFirst && <span className={styles.first}>{t('foresight.firstTag')}</span>}
    </span>
  );
}
