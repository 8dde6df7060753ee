/** In pixels: how far a ribbon reaches past its title. */
const RIBBON = 14;

const meet = (one: DOMRect, other: DOMRect): boolean =>
  one.bottom > other.top &&
  one.top < other.bottom &&
  one.right > other.left &&
  one.left < other.right;

/**
 * A ref for a fixed stack of passing messages. Where the stack would cover the head or the text of
 * the uppermost popup, it moves above the title, or else under the popup. If the window has room for
 * neither, it lies at the foot of the popup's body.
 */
export function keepOffPopupHead(stack: HTMLDivElement): () => void {
  function place(): void {
    stack.style.removeProperty('top');
    stack.style.removeProperty('bottom');
    if (stack.childElementCount === 0) return;
    const title = [...document.querySelectorAll('[data-popup-title]')].at(-1);
    const popup = title?.closest('dialog, [role=dialog]');
    const body = popup?.querySelector('[data-popup-body]');
    if (!title || !popup || !body) return;
    const mine = stack.getBoundingClientRect();
    if (![title, body].some((part) => meet(mine, part.getBoundingClientRect()))) return;
    const above = title.getBoundingClientRect().top - mine.height;
    const under = popup.getBoundingClientRect().bottom;
    const atFoot = body.getBoundingClientRect().bottom - mine.height;
    const below = under + mine.height <= window.innerHeight ? under : atFoot;
    stack.style.bottom = 'auto';
    stack.style.top = `${above >= 0 ? Math.max(0, above - RIBBON) : below}px`;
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
