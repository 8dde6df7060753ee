import { type RefObject, useEffect, useState } from 'react';
import { useReducedMotion } from '@/ui/services';

/** Less than this is only the page's margin. */
const WORTH_SCROLLING = 8;
/** What was at the foot stays in sight after a step down. */
const STEP_SHARE = 0.75;

interface Fold {
  /** The page is longer than its room. */
  readonly isLong: boolean;
  readonly hasMoreBelow: boolean;
  readonly scrollOn: () => void;
}

/** The height down to the parent's edge, which the box would have with no row under it. */
const fullRoomOf = (box: HTMLElement): number =>
  (box.parentElement?.clientHeight ?? 0) - box.offsetTop;

/** Watches the page in a scrolling box. A row that only the arrow needs never makes a page long. */
export function useFold(scroller: RefObject<HTMLElement | null>, hasWayOn: boolean): Fold {
  const [isLong, setLong] = useState(false);
  const [isAtEnd, setAtEnd] = useState(true);
  const behavior = useReducedMotion() ? 'instant' : 'smooth';

  useEffect(() => {
    const box = scroller.current;
    const page = box?.firstElementChild;
    if (!box || !page) return undefined;
    const measure = (): void => {
      const room = hasWayOn ? box.clientHeight : fullRoomOf(box);
      setLong(page.clientHeight - room > WORTH_SCROLLING);
      setAtEnd(page.clientHeight - box.scrollTop - box.clientHeight <= WORTH_SCROLLING);
    };
    const observer = new ResizeObserver(measure);
    for (const watched of [box, page]) observer.observe(watched);
    box.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, [scroller, hasWayOn]);

  function scrollOn(): void {
    const box = scroller.current;
    box?.scrollBy({ top: box.clientHeight * STEP_SHARE, behavior });
  }

  return { isLong, hasMoreBelow: isLong && !isAtEnd, scrollOn };
}
