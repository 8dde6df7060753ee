import type { Unsubscribe } from '@/core/events';

type PageEvents = WindowEventMap & DocumentEventMap & Record<string, Event>;

export function listen<Type extends string>(
  target: EventTarget,
  type: Type,
  listener: (event: PageEvents[Type]) => void,
): Unsubscribe {
  target.addEventListener(type, listener as EventListener);
  return () => target.removeEventListener(type, listener as EventListener);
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
  listen(window, 'pageshow', ({ persisted }) => persisted && listener());
