import { type RefObject, useEffect, useState } from 'react';
import { useReducedMotion } from '@/ui/services';

/** Less than this is only the page's margin. */
const WORTH_SCROLLING = 32;
/** What was at the foot stays in sight after a step down. */
const STEP_SHARE = 0.75;

const scrollerOf = (part: RefObject<Element | null>): Element | null | undefined =>
  part.current?.closest('[data-room-scroll]');

/** While the page that holds `part` goes on below the fold, a function that scrolls on. */
export function useMoreBelow(part: RefObject<Element | null>): (() => void) | undefined {
  const [hasMore, setHasMore] = useState(false);
  const behavior = useReducedMotion() ? 'instant' : 'smooth';

  useEffect(() => {
    const box = scrollerOf(part);
    if (!box) return undefined;
    const measure = (): void =>
      setHasMore(box.scrollHeight - box.scrollTop - box.clientHeight > WORTH_SCROLLING);
    const observer = new ResizeObserver(measure);
    for (const watched of [box, ...box.children]) observer.observe(watched);
    box.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, [part]);

  function scrollOn(): void {
    const box = scrollerOf(part);
    box?.scrollBy({ top: box.clientHeight * STEP_SHARE, behavior });
  }

  return hasMore ? scrollOn : undefined;
}
