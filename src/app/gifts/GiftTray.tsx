import { type ReactNode, useCallback, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { Gift } from '@/game/kingdom/gifts';
import { deferred, keepClear } from '@/ui';
import { useLiveEvents } from '@/ui/services';
import { paths } from '../paths';
import { useOnceShown } from '../useOnceShown';
import { useGame } from '../visit';
import styles from './GiftTray.module.css';

const GiftTag = deferred(async () => (await import('./GiftTag')).GiftTag, { unasked: true });

const MOST_AT_ONCE = 4;

interface Receipt {
  readonly id: number;
  readonly gift: Gift;
}

/** Shows what one game gives another, on whichever screen it was earned. */
export function GiftTray(): ReactNode {
  const [path] = useLocation();
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);
  const lastShown = useOnceShown(receipts.at(-1)?.id ?? 0, path === paths.cards);
  const lastId = useRef(0);
  const remove = useCallback(
    (gone: number) => setReceipts((all) => all.filter(({ id }) => id !== gone)),
    [],
  );

  useLiveEvents(useGame().gifts, (gift) => {
    const receipt = { id: ++lastId.current, gift };
    setReceipts((all) => [...all, receipt].slice(-MOST_AT_ONCE));
  });

  return (
    <div ref={keepClear} className={styles.tray} aria-live="polite" data-gifts>
      {receipts
        .filter(({ id }) => id <= lastShown)
        .map(({ id, gift }) => (
          <GiftTag key={id} id={id} gift={gift} onGone={remove} />
        ))}
    </div>
  );
}
