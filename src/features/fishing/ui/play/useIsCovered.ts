import { useSyncExternalStore } from 'react';
import type { Unsubscribe } from '@/core/events';
import { allOf, listen } from '@/platform/page';

function watch(onChange: () => void): Unsubscribe {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true });
  return allOf(() => observer.disconnect(), listen(document, 'visibilitychange', onChange));
}

const isCovered = (): boolean =>
  document.hidden || document.querySelector('[role="dialog"]') !== null;

/** Whether the tab is hidden or any dialog is open, whoever opened it: the settings, say. */
export const useIsCovered = (): boolean => useSyncExternalStore(watch, isCovered);
