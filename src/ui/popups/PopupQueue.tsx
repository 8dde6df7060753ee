import { createContext, type ReactNode, use, useId, useLayoutEffect, useState } from 'react';
import { nowhere, useLine } from './useLine';

const JoinQueue = createContext(nowhere);
const JoinHolders = createContext(nowhere);
const AreHeld = createContext(false);
const Showing = createContext<string | undefined>(undefined);

interface Children {
  readonly children: ReactNode;
}

export function PopupQueueProvider({ children }: Children): ReactNode {
  const [queue, joinQueue] = useLine();
  const [holders, joinHolders] = useLine();
  const [showing, setShowing] = useState<string>();

  // Decided while rendering, so that a hold handed over within one commit leaves no gap.
  const next = holders.length === 0 ? queue[0] : undefined;
  const due = showing !== undefined && queue.includes(showing) ? showing : next;
  if (due !== showing) setShowing(due);

  return (
    <JoinQueue value={joinQueue}>
      <JoinHolders value={joinHolders}>
        <AreHeld value={holders.length > 0}>
          <Showing value={due}>{children}</Showing>
        </AreHeld>
      </JoinHolders>
    </JoinQueue>
  );
}

/** Shows a popup that the game raised when its turn comes. Unmount it to end its turn. */
export function Queued({ children }: Children): ReactNode {
  const id = useId();
  const join = use(JoinQueue);
  useLayoutEffect(() => join(id), [join, id]);
  return use(Showing) === id ? children : null;
}

/** Keeps queued popups waiting. One that is already open stays open. */
export function usePopupHold(active: boolean): void {
  const id = useId();
  const join = use(JoinHolders);
  useLayoutEffect(() => (active ? join(id) : undefined), [active, join, id]);
}

/** Whether a screen is showing something that must not be interrupted. */
export const useArePopupsHeld = (): boolean => use(AreHeld);
