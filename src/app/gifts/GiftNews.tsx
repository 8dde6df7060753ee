import { type ReactNode, useCallback, useRef, useState } from 'react';
import type { Gift } from '@/game/kingdom/gifts';
import { deferred } from '@/ui';
import { useLiveEvents } from '@/ui/services';
import { paths } from '../paths';
import { useOnceShown } from '../useOnceShown';
import { useGame } from '../visit';

const GiftToast = deferred(async () => (await import('./GiftToast')).GiftToast, { unasked: true });

interface Receipt {
  readonly id: number;
  readonly gift: Gift;
}

/** Tells what one game gives another, on whichever screen it was earned. */
export function GiftNews({ path }: { readonly path: string }): ReactNode {
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);
  const lastShown = useOnceShown(receipts.at(-1)?.id ?? 0, path === paths.cards);
  const lastId = useRef(0);
  const remove = useCallback(
    (told: number) => setReceipts((all) => all.filter(({ id }) => id !== told)),
    [],
  );

  useLiveEvents(useGame().gifts, (gift) => {
    const receipt = { id: ++lastId.current, gift };
    setReceipts((all) => [...all, receipt]);
  });

  return receipts
    .filter(({ id }) => id <= lastShown)
    .map(({ id, gift }) => <GiftToast key={id} gift={gift} onTold={() => remove(id)} />);
}
