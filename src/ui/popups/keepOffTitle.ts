/** In pixels: how far a ribbon reaches past its title. */
const RIBBON = 14;

/**
 * A ref for a fixed stack of passing messages. Where the stack would cover the title of the
 * uppermost popup, it moves above the title, or below it if the window ends there.
 */
export function keepOffTitle(stack: HTMLDivElement): () => void {
  function place(): void {
    stack.style.removeProperty('top');
    if (stack.childElementCount === 0) return;
    const title = [...document.querySelectorAll('[data-popup-title]')].at(-1);
    if (!title) return;
    const [mine, its] = [stack.getBoundingClientRect(), title.getBoundingClientRect()];
    const isClear =
      mine.bottom <= its.top ||
      mine.top >= its.bottom ||
      mine.right <= its.left ||
      mine.left >= its.right;
    if (isClear) return;
    const above = its.top - mine.height;
    stack.style.top = `${above >= 0 ? Math.max(0, above - RIBBON) : its.bottom + RIBBON}px`;
  }

  const observer = new ResizeObserver(place);
  observer.observe(stack);
  // A popup's title has its place once the popup has unfolded.
  document.addEventListener('animationend', place);
  return () => {
    observer.disconnect();
    document.removeEventListener('animationend', place);
  };
}
