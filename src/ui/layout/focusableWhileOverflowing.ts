/** A ref for a scrolling box: Safari lets the keyboard scroll only what it can focus. */
export function focusableWhileOverflowing(body: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => {
    if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
    else body.removeAttribute('tabindex');
  });
  for (const box of [body, ...body.children]) observer.observe(box);
  return () => observer.disconnect();
}
