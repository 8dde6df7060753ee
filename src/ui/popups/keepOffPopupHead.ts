/** In pixels: how far a ribbon reaches past its title. */
const RIBBON = 14;

const meet = (one: DOMRect, other: DOMRect): boolean =>
  one.bottom > other.top &&
  one.top < other.bottom &&
  one.right > other.left &&
  one.left < other.right;

/**
 * A ref for a fixed stack of passing messages. Where the stack would cover the title or the tabs of
 * the uppermost popup, it moves above the title, or to the foot of the popup's body if the window
 * ends there.
 */
export function keepOffPopupHead(stack: HTMLDivElement): () => void {
  function place(): void {
    stack.style.removeProperty('top');
    if (stack.childElementCount === 0) return;
    const title = [...document.querySelectorAll('[data-popup-title]')].at(-1);
    const popup = title?.closest('dialog, [role=dialog]');
    const body = popup?.querySelector('[data-popup-body]');
    if (!title || !popup || !body) return;
    const mine = stack.getBoundingClientRect();
    const head = [title, ...popup.querySelectorAll('[role=tablist]')];
    if (!head.some((part) => meet(mine, part.getBoundingClientRect()))) return;
    const above = title.getBoundingClientRect().top - mine.height;
    const atFoot = body.getBoundingClientRect().bottom - mine.height;
    stack.style.top = `${above >= 0 ? Math.max(0, above - RIBBON) : atFoot}px`;
  }

  const observer = new ResizeObserver(place);
  observer.observe(stack);
  // A popup's parts have their places once the popup has unfolded.
  document.addEventListener('animationend', place);
  return () => {
    observer.disconnect();
    document.removeEventListener('animationend', place);
  };
}
