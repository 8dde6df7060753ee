import { useSyncExternalStore } from 'react';
import type { Unsubscribe } from '@/core/events';
import { allOf, listen } from '@/platform/page';
import { isPopupOpen } from '@/ui';

function watch(onChange: () => void): Unsubscribe {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true });
  return allOf(() => observer.disconnect(), listen(document, 'visibilitychange', onChange));
}

const isCovered = (): boolean => document.hidden || isPopupOpen();

/** Whether the tab is hidden or a popup is open. */
export const useIsCovered = (): boolean => useSyncExternalStore(watch, isCovered);
