/** The element, then its parent, and so on. */
export const lineage = (element: Element | null): Element[] =>
  element ? [element, ...lineage(element.parentElement)] : [];

function isForScreenReaders(element: Element): boolean {
  const { clipPath, overflow } = getComputedStyle(element);
  return clipPath === 'inset(50%)' || (overflow === 'hidden' && element.clientHeight <= 1);
}

export const isSeen = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
  !lineage(element).some(isForScreenReaders);

/** It pans with a scene. */
export const isOnWorld = (element: Element): boolean => Boolean(element.closest('[data-world]'));

export const describe = (element: Element): string =>
  `${[...element.classList].at(-1) ?? element.localName} “${element.textContent.slice(0, 24)}”`;
