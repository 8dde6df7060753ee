import type { Unsubscribe } from '@/core/events';

export function listen(
  target: EventTarget,
  type: string,
  listener: (event: Event) => void,
): Unsubscribe {
  target.addEventListener(type, listener);
  return () => target.removeEventListener(type, listener);
}

export const allOf =
  (...subscriptions: readonly Unsubscribe[]): Unsubscribe =>
  () =>
    subscriptions.forEach((unsubscribe) => unsubscribe());

export const onPageShown = (listener: () => void): Unsubscribe =>
  listen(document, 'visibilitychange', () => document.hidden || listener());

/** The last moment that a page can count on. Browsers differ in which event they send, so both. */
export const onPageHidden = (listener: () => void): Unsubscribe =>
  allOf(
    listen(document, 'visibilitychange', () => document.hidden && listener()),
    listen(window, 'pagehide', listener),
  );

/** The page has come back from the back-forward cache, with all its state as it was left. */
export const onPageRestored = (listener: () => void): Unsubscribe =>
  listen(window, 'pageshow', (event) => {
    if (event instanceof PageTransitionEvent && event.persisted) listener();
  });
