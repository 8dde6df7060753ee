/** A control that is removed drops its focus on the body. This picks it up, and also serves as a ref. */
export function takeLostFocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
