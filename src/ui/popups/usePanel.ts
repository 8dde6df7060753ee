import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSound } from '../services';
import { sounds } from '../sounds';
import { takeLostFocus } from '../takeLostFocus';
import { usePageFocus } from './PageFocus';

/** A tap this soon after opening was aimed at what was there before. */
const STRAY_TAP_MS = 400;

interface Panel {
  readonly close: () => void;
  readonly takeFocus: (event: Event) => void;
  readonly returnFocus: (event: Event) => void;
  readonly ignoreStrayTap: (event: Event) => void;
}

/** The sounds and the focus of a dialog that is shown by being mounted. */
export function usePanel(onClose: (() => void) | undefined): Panel {
  const play = useSound();
  const [opener] = useState(() => document.activeElement);
  const pageFocus = usePageFocus();
  const openedAt = useRef(0);
  const greet = useEffectEvent(() => play(sounds.open));
  useEffect(() => greet(), []);

  return {
    // The panel itself is focused, so that a key still held can't press its first button.
    takeFocus: (event) => {
      event.preventDefault();
      openedAt.current = event.timeStamp;
      if (event.target instanceof HTMLElement) event.target.focus({ preventScroll: true });
    },
    ignoreStrayTap: (event) => {
      const isOnToast = event.target instanceof Element && event.target.closest('[data-toast]');
      if (isOnToast || event.timeStamp - openedAt.current < STRAY_TAP_MS) event.preventDefault();
    },
    close: () => {
      if (!onClose) return;
      play(sounds.close);
      onClose();
    },
    returnFocus: (event) => {
      event.preventDefault();
      if (opener instanceof HTMLElement) takeLostFocus(opener);
      // In a chain of popups, the opener went with the popup before.
      takeLostFocus(pageFocus.current);
    },
  };
}
