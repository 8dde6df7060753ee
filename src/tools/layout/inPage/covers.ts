import { shrunk } from './boxes';
import { isOnWorld, isSeen, lineage } from './elements';
import type { Mark } from './marks';

const ALONG_A_LINE = [0, 0.25, 0.5, 0.75, 1];

function hasGround(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundColor.startsWith('rgb(') || backgroundImage.includes('rgb(');
}

const isPainted = (element: Element): boolean =>
  (hasGround(element) ||
    element.matches('img, path') ||
    getComputedStyle(element).borderImageSource !== 'none') &&
  isSeen(element);

/** The first painted thing in front of a mark. It has to take the pointer to be found. */
export function coverOf({ owner, box }: Mark): Element | undefined {
  // The browser tests a whole pixel, which would reach past the edge of a scrolling area.
  const { left, top, right, bottom } = shrunk(box, Math.min(1, (box.right - box.left) / 2), 1);
  if (bottom < top) return undefined;
  return [top, bottom]
    .flatMap((y) =>
      ALONG_A_LINE.flatMap((share) => {
        const stack = document.elementsFromPoint(left + (right - left) * share, y);
        const depth = stack.findIndex(
          (element) => element.contains(owner) || owner.contains(element),
        );
        return stack.slice(0, Math.max(0, depth));
      }),
    )
    .find(isPainted);
}

/** A bar with a ground of its own is the edge of what scrolls. A button that floats there is not. */
const isScrollEdge = (cover: Element, owner: Element): boolean =>
  lineage(cover).some(
    (bar) => getComputedStyle(bar).position === 'sticky' && hasGround(bar) && !bar.contains(owner),
  );

const panelOf = (element: Element): Element | null =>
  element.closest('[role=dialog], [role=tooltip], [data-radix-popper-content-wrapper]');

/** A toast replaces the storyteller's row, a sheet or a tooltip opens over the page, and a scene pans under the controls. */
export function isMeantToCover(cover: Element, { owner }: Mark): boolean {
  if (cover.closest('[data-toasts]')) return Boolean(owner.closest('[data-running-head]'));
  return (
    panelOf(cover) !== panelOf(owner) ||
    (isOnWorld(owner) && !isOnWorld(cover)) ||
    isScrollEdge(cover, owner)
  );
}
