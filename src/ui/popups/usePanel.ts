import { useEffect, useEffectEvent, useState } from 'react';
import { useSound } from '../services';
import { sounds } from '../sounds';

interface Panel {
  readonly close: () => void;
  readonly takeFocus: (event: Event) => void;
  readonly returnFocus: (event: Event) => void;
}

// The panel itself is focused, so that a key still held can't press its first button.
function takeFocus(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus({ preventScroll: true });
}

/** The sounds and the focus of a dialog that is shown by being mounted. */
export function usePanel(onClose: (() => void) | undefined): Panel {
  const play = useSound();
  const [opener] = useState(() => document.activeElement);
  const greet = useEffectEvent(() => play(sounds.open));
  useEffect(() => greet(), []);

  return {
    takeFocus,
    close: () => {
      if (!onClose) return;
      play(sounds.close);
      onClose();
    },
    returnFocus: (event) => {
      event.preventDefault();
      const unclaimed = document.activeElement === document.body;
      if (unclaimed && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
  };
}
