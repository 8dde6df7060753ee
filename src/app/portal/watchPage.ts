import type { Speaker } from '@/platform/audio/speaker';
import { listen } from '@/platform/page';
import type { Marks } from '@/platform/portal';
import { isCovered, type Pauses, pauseSwitch } from '@/platform/portalPauses';

const CONTROLS = 'button, a[href]';

/** A popup and its scrim lie right in the body. A sheet doesn't, and play goes on behind it. */
const POPUP = 'body > * > [role="dialog"]';

export function pauseWhenUnattended(pauses: Pauses): void {
  const setHidden = pauseSwitch(pauses, 'hidden');
  const setBlurred = pauseSwitch(pauses, 'blurred');
  setHidden(document.hidden);
  listen(document, 'visibilitychange', () => setHidden(document.hidden));
  listen(window, 'blur', () => setBlurred(true));
  listen(window, 'focus', () => setBlurred(false));
  // A touch on the canvas doesn't always focus the portal's frame, which then hears of no blur.
  const takeFocus = (): void => {
    if (!document.hasFocus()) window.focus();
    setBlurred(false);
  };
  window.addEventListener('pointerdown', takeFocus, { capture: true });
  // An ad or a dialog takes the focus from the frame, and doesn't give it back.
  pauses.reasons.subscribe((now, before) => {
    if (isCovered(before) && !isCovered(now) && !document.hidden) window.focus();
  });
}

export function silenceWhilePaused({ reasons }: Pauses, speaker: Speaker): void {
  const follow = (): void => speaker.setSilenced(reasons.getState().length > 0);
  follow();
  reasons.subscribe(follow);
}

/** Whatever shows first counts: the town, an opening tale, or a page about a damaged save. */
export const untilControlsShow = (): Promise<void> =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(CONTROLS)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });

export function markGameplay({ reasons }: Pauses, marks: Marks): void {
  const follow = (): void =>
    marks.setPlaying(reasons.getState().length === 0 && !document.querySelector(POPUP));
  follow();
  reasons.subscribe(follow);
  new MutationObserver(follow).observe(document.body, { childList: true });
}

/** A text field keeps its menu, which is how a code gets pasted. */
export function refuseContextMenus(): void {
  listen(document, 'contextmenu', (event) => {
    const isField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!isField) event.preventDefault();
  });
}
