import { useDrag } from '@use-gesture/react';
import type { DOMAttributes } from 'react';
import type { CardCopy } from '../../rules/copies';
import type { Controls } from './useControls';

const DRAG_FROM_PIXELS = 8;

type HeldId = CardCopy['id'] | null;

interface Ground {
  readonly slot: number | undefined;
  readonly enemy: number | undefined;
  readonly isField: boolean;
}

function groundAt([x, y]: readonly [number, number]): Ground {
  const element = document.elementFromPoint(x, y);
  const read = (name: string): number | undefined => {
    const value = element?.closest(`[${name}]`)?.getAttribute(name);
    return value ? Number(value) : undefined;
  };
  return {
    slot: read('data-slot'),
    enemy: read('data-enemy'),
    isField: Boolean(element?.closest('[data-field]')),
  };
}

/**
 * The handlers that all slots share, so one card is dragged at a time. A card dropped on the
 * field is played, and one dropped on another slot moves there.
 */
export function useCardDrag(
  controls: Controls,
  draggableIn: (slot: number) => CardCopy | undefined,
): DOMAttributes<HTMLElement> {
  function drop(slot: number, { slot: to, enemy, isField }: Ground): void {
    if (isField) return controls.play(slot, enemy);
    return to === undefined || to === slot ? controls.cancel() : controls.shift(slot, to);
  }

  const bind = useDrag(
    ({ first, last, tap, xy, movement: [x, y], event, currentTarget, memo: heldId }): HeldId => {
      if (tap || !(currentTarget instanceof HTMLElement)) return null;
      const slot = Number(currentTarget.dataset.slot);
      const card = draggableIn(slot);
      // A key or another finger may take a turn under a held card, which then falls back for good.
      const isHeld = card !== undefined && (first || card.id === heldId);
      const ground = groundAt(xy);
      currentTarget.toggleAttribute('data-dragged', isHeld && !last);
      currentTarget.toggleAttribute('data-aloft', isHeld && !last && ground.isField);
      if (!isHeld) return null;
      currentTarget.style.setProperty('--drag', `${x}px ${y}px`);
      if (first) controls.pick(slot);
      if (ground.enemy !== undefined) controls.aim(ground.enemy);
      if (last && event.type === 'pointerup') drop(slot, ground);
      else if (last) controls.cancel();
      return card.id;
    },
    { filterTaps: true, tapsThreshold: DRAG_FROM_PIXELS, pointer: { keys: false } },
  );
  return bind();
}
