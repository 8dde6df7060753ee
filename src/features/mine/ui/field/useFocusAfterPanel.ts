import { useEffect, useEffectEvent } from 'react';
import { takeLostFocus } from '@/ui';

/** A panel that a tap opened has no control to go back to, so a key that closes it leaves this one focused. */
export function useFocusAfterPanel(isPanelOpen: boolean, controlId: string): void {
  const focus = useEffectEvent(() => takeLostFocus(document.getElementById(controlId)));

  useEffect(() => {
    if (!isPanelOpen) return undefined;
    let isByKey = false;
    const listening = new AbortController();
    // The panel may be gone before its key has bubbled.
    const early = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', () => (isByKey = true), early);
    window.addEventListener('pointerdown', () => (isByKey = false), early);
    return () => {
      listening.abort();
      if (isByKey) focus();
    };
  }, [isPanelOpen]);
}
