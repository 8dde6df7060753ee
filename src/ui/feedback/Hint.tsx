import { clsx } from 'clsx';
import { type ReactNode, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { usePress } from '../buttons/usePress';
import { Plaque } from '../layout/Plaque';
import styles from './Hint.module.css';

interface HintProps {
  readonly children: ReactNode;
  /** Who speaks. */
  readonly picture?: ReactNode;
  /** The side of its tail, toward the thing it speaks of. */
  readonly points?: 'up' | 'down';
  readonly action?: ReactNode;
  readonly onSkip?: () => void;
  readonly className?: string;
}

/** One line of a tutorial. */
export function Hint({
  children,
  picture,
  points,
  action,
  onSkip,
  className,
}: HintProps): ReactNode {
  const { t } = useTranslation('ui');
  const skip = usePress({ onClick: onSkip });
  // A live region is read only when it changes, so it is mounted empty.
  const words = useDeferredValue(children, null);
  return (
    <Plaque className={clsx(styles.hint, points && styles[points], className)}>
      {picture}
      <div className={styles.words} aria-live="polite" aria-atomic>
        {words}
      </div>
      {action}
      {onSkip && (
        <button type="button" className={styles.skip} onClick={skip}>
          {t('skip')}
        </button>
      )}
    </Plaque>
  );
}
