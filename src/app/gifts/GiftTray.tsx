import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { Gift } from '@/game/kingdom/gifts';
import { deferred, keepOffPopupHead, useArePopupsHeld } from '@/ui';
import { useLiveEvents } from '@/ui/services';
import { paths } from '../paths';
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
  const [lastShown, setLastShown] = useState(0);
  const lastId = useRef(0);
  // A fight is won in the rules before its last blow is shown.
  const isEarly = useArePopupsHeld() && path === paths.cards;
  const remove = useCallback(
    (gone: number) => setReceipts((all) => all.filter(({ id }) => id !== gone)),
    [],
  );

  useLiveEvents(useGame().gifts, (gift) => {
    const receipt = { id: ++lastId.current, gift };
    setReceipts((all) => [...all, receipt].slice(-MOST_AT_ONCE));
  });

  const newest = receipts.at(-1)?.id;
  useEffect(() => {
    if (isEarly || newest === undefined) return undefined;
    // The playback that starts with the same action takes its hold one render later.
    const timer = setTimeout(setLastShown, 0, newest);
    return () => clearTimeout(timer);
  }, [isEarly, newest]);

  return (
    <div ref={keepOffPopupHead} className={styles.tray} aria-live="polite">
      {receipts
        .filter(({ id }) => id <= lastShown)
        .map(({ id, gift }) => (
          <GiftTag key={id} id={id} gift={gift} onGone={remove} />
        ))}
    </div>
  );
}
