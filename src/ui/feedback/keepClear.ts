import { type Area, overlaps } from '@/core/geometry';

/** In pixels: how far a ribbon reaches past its title. */
const RIBBON = 14;
const GAP = 6;

interface Room {
  /** What a message must not cover. */
  readonly taken: readonly Area[];
  /** Where the top of a stack may go instead, best first. */
  readonly tops: readonly number[];
}

function roomByPopup(height: number): Room {
  const heading = [...document.querySelectorAll('[data-popup-title]')].at(-1);
  const popup = heading?.closest('dialog, [role=dialog]');
  const body = popup?.querySelector('[data-popup-body]')?.getBoundingClientRect();
  if (!heading || !popup || !body) return { taken: [], tops: [] };
  const title = heading.getBoundingClientRect();
  const above = title.top < height ? [] : [Math.max(0, title.top - height - RIBBON)];
  return {
    taken: [title, body],
    tops: [...above, popup.getBoundingClientRect().bottom, body.bottom - height],
  };
}

function roomByToasts(stack: Element, height: number): Room {
  const toasts = [...document.querySelectorAll('[data-toast]')];
  const taken = toasts
    .filter((toast) => !stack.contains(toast))
    .map((toast) => toast.getBoundingClientRect());
  // Above the toasts stand a screen's counters, so that place comes last.
  const under = taken.map(({ bottom }) => bottom + GAP);
  const above = taken.map(({ top }) => top - height - GAP);
  return { taken, tops: [...under, ...above] };
}

function place(stack: HTMLElement): void {
  stack.style.removeProperty('top');
  stack.style.removeProperty('bottom');
  if (stack.childElementCount === 0) return;
  const { x, y, width, height } = stack.getBoundingClientRect();
  const popup = roomByPopup(height);
  const toasts = roomByToasts(stack, height);
  const covers = ({ taken }: Room, top: number): boolean =>
    taken.some((area) => overlaps(area, { x, y: top, width, height }));
  if (!covers(popup, y) && !covers(toasts, y)) return;
  const top = [...popup.tops, ...toasts.tops].find(
    (each) => each >= 0 && each + height <= window.innerHeight && !covers(toasts, each),
  );
  if (top === undefined) return;
  stack.style.bottom = 'auto';
  stack.style.top = `${top}px`;
}

/**
 * A ref for the two stacks of passing messages, `data-toasts` and `data-gifts`. Where one would cover
 * the head or the text of the uppermost popup, it moves above the title, or else under the popup, or
 * else to the foot of the popup's body. The gifts also step aside from the toasts.
 */
export function keepClear(stack: HTMLDivElement): () => void {
  function placeStacks(): void {
    for (const kind of ['[data-toasts]', '[data-gifts]'])
      document.querySelectorAll<HTMLElement>(kind).forEach(place);
  }

  const observer = new ResizeObserver(placeStacks);
  observer.observe(stack);
  // A popup's parts have their places once the popup has unfolded.
  document.addEventListener('animationend', placeStacks);
  return () => {
    observer.disconnect();
    document.removeEventListener('animationend', placeStacks);
  };
}
