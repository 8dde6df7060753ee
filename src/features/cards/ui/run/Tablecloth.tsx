import type { ReactNode } from 'react';
import { deferred } from '@/ui';
import type { LandId } from '../../content/ids';
import { MoreBelow } from './MoreBelow';
import styles from './Tablecloth.module.css';

const Landscape = deferred(async () => (await import('./Landscape')).Landscape, { unasked: true });

interface TableclothProps {
  readonly land: LandId;
  readonly bar: ReactNode;
  /** Changes when the page gets other buttons. */
  readonly page?: string;
  readonly children: ReactNode;
}

/** A bar of tools over a page that scrolls if it must, with the land behind them. */
export function Tablecloth({ land, bar, page, children }: TableclothProps): ReactNode {
  return (
    <div className={styles.table}>
      <Landscape land={land} />
      {bar}
      <div className={styles.scroll} data-room-scroll>
        <div className={styles.page}>{children}</div>
        <MoreBelow className={styles.more} />
      </div>
      <div key={page} className={styles.guard} />
    </div>
  );
}
