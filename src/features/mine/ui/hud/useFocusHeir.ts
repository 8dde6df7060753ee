import { type DOMAttributes, type RefObject, useEffect, useRef } from 'react';
import { isPopupOpen, takeLostFocus } from '@/ui';

/** Handlers for a group of buttons that come and go. `heir` takes the focus from one that has gone. */
export function useFocusHeir(heir: RefObject<HTMLElement | null>): DOMAttributes<HTMLElement> {
  const holder = useRef<Element>(undefined);

  useEffect(() => {
    if (holder.current?.isConnected !== false || isPopupOpen()) return;
    takeLostFocus(heir.current);
    if (document.activeElement === heir.current) holder.current = undefined;
  });

  return {
    onFocus: ({ target }) => void (holder.current = target),
    onBlur: ({ relatedTarget }) => {
      // A popup only borrows the focus, and its button may be gone by the time it closes.
      if (relatedTarget && !relatedTarget.closest('[role=dialog]')) holder.current = undefined;
    },
  };
}
