import { type RefObject, useEffect, useRef } from 'react';
import { takeLostFocus, useKeyDown } from '@/ui';

/**
 * For the footer of the ore's panel. A second Enter presses its `data-free` button, as a second tap
 * digs, and the panel takes the focus back from a button that has gone.
 */
export function usePanelKeys(): RefObject<HTMLDivElement | null> {
  const footer = useRef<HTMLDivElement>(null);
  const panel = (): HTMLElement | null | undefined => footer.current?.closest('[role=dialog]');

  useKeyDown((event) => {
    if (event.key !== 'Enter' || event.repeat || event.target !== panel()) return;
    event.preventDefault();
    footer.current?.querySelector<HTMLElement>('[data-free]')?.click();
  });
  useEffect(() => {
    takeLostFocus(panel());
  });

  return footer;
}
