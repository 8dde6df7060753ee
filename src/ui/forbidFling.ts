/** Safari drops the click of a tap whose tremor was cancelled, so only a real drag is. */
const TREMOR_PIXELS = 8;

/**
 * A ref for whatever has `touch-action: none`. Chromium takes a flick for a scroll even there, and
 * spends the next tap on stopping it. React's own touch listeners are passive, and can't forbid that.
 */
export function forbidFling(surface: HTMLElement | null): () => void {
  let start: Touch | undefined;
  const begin = (event: TouchEvent): void => void (start = event.changedTouches[0]);
  function move(event: TouchEvent): void {
    const finger = event.changedTouches[0];
    if (!start || !finger || !event.cancelable) return;
    const distance = Math.hypot(finger.clientX - start.clientX, finger.clientY - start.clientY);
    if (distance > TREMOR_PIXELS) event.preventDefault();
  }
  surface?.addEventListener('touchstart', begin, { passive: true });
  surface?.addEventListener('touchmove', move, { passive: false });
  return () => {
    surface?.removeEventListener('touchstart', begin);
    surface?.removeEventListener('touchmove', move);
  };
}
