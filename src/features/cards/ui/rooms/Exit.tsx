import { type ReactNode, useRef } from 'react';
import plainArrow from '~icons/game-icons/plain-arrow';
import { Icon, RoundButton } from '@/ui';
import { useWords } from '../useWords';
import styles from './Exit.module.css';
import { useMoreBelow } from './useMoreBelow';

/**
 * The way on, which stays in sight while a long page scrolls. It follows the page. The fold may
 * fall between two rows, where the page looks whole, so an arrow says that there is more.
 */
export function Exit({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useWords();
  const exit = useRef<HTMLDivElement>(null);
  const scrollOn = useMoreBelow(exit);
  return (
    <div ref={exit} className={styles.exit}>
      {children}
      {scrollOn && (
        <span className={styles.more}>
          <RoundButton
            tone="gold"
            tabIndex={-1}
            label={t('moreBelow')}
            icon={<Icon shape={plainArrow} />}
            onClick={scrollOn}
          />
        </span>
      )}
    </div>
  );
}
