import { clsx } from 'clsx';
import { type ReactNode, useRef } from 'react';
import plainArrow from '~icons/game-icons/plain-arrow';
import { deferred, Icon, RoundButton } from '@/ui';
import type { LandId } from '../../content/ids';
import { useWords } from '../useWords';
import styles from './Tablecloth.module.css';
import { useFold } from './useFold';

const Landscape = deferred(async () => (await import('./Landscape')).Landscape, { unasked: true });

interface TableclothProps {
  readonly land: LandId;
  readonly bar: ReactNode;
  /** Changes when the page gets other buttons. */
  readonly page?: string;
  /** The button that stays in sight however long the page. */
  readonly wayOn?: ReactNode;
  readonly children: ReactNode;
}

/**
 * A bar of tools over a page that scrolls if it must, with the land behind them. The fold may fall
 * between two rows, where a page looks whole, so an arrow beside the way on says that there is more.
 */
export function Tablecloth({ land, bar, page, wayOn, children }: TableclothProps): ReactNode {
  const { t } = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  const hasWayOn = Boolean(wayOn);
  const { isLong, hasMoreBelow, scrollOn } = useFold(scroller, hasWayOn);
  return (
    <div className={clsx(styles.table, isLong && styles.long)}>
      <Landscape land={land} />
      {bar}
      <div ref={scroller} className={styles.scroll} data-room-scroll>
        <div className={styles.page}>{children}</div>
      </div>
      <div className={styles.foot}>
        {hasWayOn && (
          <div key={page} className={styles.wayOn}>
            {wayOn}
          </div>
        )}
        {isLong && (
          <div className={styles.more}>
            {hasMoreBelow && (
              <RoundButton
                tone="gold"
                tabIndex={-1}
                label={t('moreBelow')}
                icon={<Icon shape={plainArrow} />}
                onClick={scrollOn}
              />
            )}
          </div>
        )}
      </div>
      <div key={page} className={styles.guard} />
    </div>
  );
}
