import { type RefObject, useEffect, useEffectEvent } from 'react';
import { allOf, listen } from '@/platform/page';
import { takeLostFocus } from '@/ui';
import { useFishing } from '../context';

interface RodInput {
  readonly isPlaying: boolean;
  /** A press anywhere in it works the rod, except on another control. */
  readonly surface: RefObject<HTMLElement | null>;
  readonly rodButton: RefObject<HTMLElement | null>;
  readonly onPause: () => void;
}

/** One finger, the mouse or Space. Whatever takes the player away interrupts the cast safely. */
export function useRodInput({ isPlaying, surface, rodButton, onPause }: RodInput): void {
  const { angler } = useFishing();
  const pause = useEffectEvent(onPause);

  useEffect(() => {
    if (!isPlaying || !surface.current) return undefined;
    const { input, store } = angler;
    /** The pointer's id or the key's code. A second finger changes nothing. */
    let holder: number | string | undefined;
    rodButton.current?.focus({ preventScroll: true, focusVisible: false });
    // Wind in and the night's offers vanish once they are used, and the focus with them.
    const watcher = new MutationObserver(() => takeLostFocus(rodButton.current));
    watcher.observe(surface.current, { childList: true, subtree: true });

    function isOnOtherControl({ target }: Event): boolean {
      const control = target instanceof Element ? target.closest('button, a, input') : null;
      return control !== null && control !== rodButton.current;
    }

    function press(by: number | string): void {
      if (holder !== undefined && holder !== by) return;
      holder = by;
      input('press');
    }

    function end(by: number | string, how: 'release' | 'interrupt'): void {
      if (holder !== by) return;
      holder = undefined;
      input(how);
    }

    function worksRod(event: KeyboardEvent): boolean {
      if (event.code === 'Enter') return event.target === rodButton.current;
      return (
        event.code === 'Space' && (store.getState().phase !== 'idle' || !isOnOtherControl(event))
      );
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented) return;
      if (event.code === 'Escape') pause();
      if (!worksRod(event)) return;
      event.preventDefault();
      if (!event.repeat) press(event.code);
    }

    function onKeyUp(event: KeyboardEvent): void {
      if (holder !== event.code) return;
      event.preventDefault();
      end(event.code, 'release');
    }

    function onPointerDown(event: PointerEvent): void {
      if (event.button === 0 && !isOnOtherControl(event)) press(event.pointerId);
    }

    return allOf(
      listen(surface.current, 'pointerdown', onPointerDown),
      listen(surface.current, 'contextmenu', (event) => event.preventDefault()),
      listen(window, 'pointerup', ({ pointerId }) => end(pointerId, 'release')),
      listen(window, 'pointercancel', ({ pointerId }) => end(pointerId, 'interrupt')),
      listen(window, 'keydown', onKeyDown),
      listen(window, 'keyup', onKeyUp),
      listen(window, 'blur', () => store.getState().phase === 'idle' || pause()),
      () => watcher.disconnect(),
      () => input('interrupt'),
    );
  }, [angler, isPlaying, surface, rodButton]);
}
