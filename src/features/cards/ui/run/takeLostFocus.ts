/** The button that turns a page goes with it. As a ref, this hands its focus to the new page. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
