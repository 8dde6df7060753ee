import { type RefObject, useEffect } from 'react';
import { allOf, listen } from '@/platform/page';
import { forbidFling } from '@/ui';

export interface Layers {
  /** The picture and all that is pinned over it. A drag or a zoom may begin anywhere here. */
  readonly field: RefObject<HTMLElement | null>;
  /** The picture alone. A tap anywhere else belongs to what was tapped. */
  readonly surface: RefObject<HTMLElement | null>;
}

/** With these the browser would carry a pinned link away, or zoom the page. */
const BROWSER_GESTURES = ['dragstart', 'wheel', 'gesturestart'];

function forbid(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/** Keeps the browser from making anything of what is done on the playfield. */
export function useOwnTouches({ field, surface }: Layers): void {
  useEffect(() => {
    const [whole, picture] = [field.current, surface.current];
    if (!whole || !picture) return undefined;
    return allOf(
      forbidFling(whole),
      ...BROWSER_GESTURES.map((type) => listen(whole, type, forbid)),
      // A tap acts as the finger lifts, and its click would then press a panel opened under it.
      listen(picture, 'touchend', forbid),
    );
  }, [field, surface]);
}
