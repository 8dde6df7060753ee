import { areaOf, type Box, common } from './boxes';
import { isOnWorld, lineage } from './elements';
import type { Mark } from './marks';

interface Clipping {
  /** The part that is in sight. */
  readonly box: Box;
  readonly cutBy?: Element;
}

/** What scrolls or pans out of sight is not cut off, since the player can bring it back. */
export function clippingOf({ owner, box: whole }: Mark): Clipping {
  let box = whole;
  let canMove = isOnWorld(owner);
  let cutBy: Element | undefined;
  for (const element of lineage(owner)) {
    const { overflow, position, display } = getComputedStyle(element);
    const isOutermost = position === 'fixed' || element === document.body;
    const before = areaOf(box);
    canMove ||= /auto|scroll/.test(overflow);
    if (overflow !== 'visible' && display !== 'inline')
      box = common(box, element.getBoundingClientRect());
    if (isOutermost) box = common(box, new DOMRect(0, 0, innerWidth, innerHeight));
    if (!canMove && areaOf(box) < before) cutBy ??= element;
    if (isOutermost) break;
  }
  return { box, cutBy };
}
