import { useDrag } from '@use-gesture/react';
import { type DOMAttributes, type RefObject, useLayoutEffect, useRef } from 'react';
import type { Fight } from '../../rules/fight/state';
import type { Controls } from './useControls';

const DRAG_FROM_PIXELS = 8;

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

const slotOf = (element: HTMLElement): number => Number(element.dataset.slot);

function letGo(held: RefObject<HTMLElement | null>): void {
  held.current?.removeAttribute('data-dragged');
  held.current?.removeAttribute('data-aloft');
  held.current = null;
}

/**
 * The handlers that all slots share, so one card is dragged at a time. A card dropped on the
 * field is played, and one dropped on another slot moves there.
 */
export function useCardDrag(
  controls: Controls,
  hand: Fight['hand'],
  isLocked: boolean,
): DOMAttributes<HTMLElement> {
  const held = useRef<HTMLElement>(null);
  /** The card under the finger, until it is picked up. */
  const touched = useRef<Fight['hand'][number]>(null);
  /** The slots that were free when they were last pressed. */
  const ignored = useRef(new Set<number>());

  // Escape, or a turn taken by a key or another finger, drops the pick and the drag with it.
  useLayoutEffect(() => {
    if (held.current && slotOf(held.current) !== controls.picked) letGo(held);
  }, [controls.picked]);

  function drop(slot: number, { slot: to, enemy, isField }: Ground): void {
    if (isField) return controls.play(slot, enemy);
    return to === undefined || to === slot ? controls.cancel() : controls.shift(slot, to);
  }

  const bind = useDrag(
    ({ first, last, tap, xy, movement: [x, y], event, currentTarget }) => {
      if (tap || !(currentTarget instanceof HTMLElement)) return;
      const slot = slotOf(currentTarget);
      if (first) touched.current = hand[slot] ?? null;
      if (!last && touched.current && touched.current.id === hand[slot]?.id) {
        // During a playback this hurries it, and the card is picked up at the next move.
        controls.pick(slot);
        if (isLocked) return;
        touched.current = null;
        held.current = currentTarget;
      }
      if (held.current !== currentTarget) return;
      const ground = groundAt(xy);
      currentTarget.toggleAttribute('data-dragged', true);
      currentTarget.toggleAttribute('data-aloft', ground.isField);
      currentTarget.style.setProperty('--drag', `${x}px ${y}px`);
      if (ground.enemy !== undefined) controls.aim(ground.enemy);
      if (!last) return;
      letGo(held);
      if (event.type === 'pointerup') drop(slot, ground);
      else controls.cancel();
    },
    { filterTaps: true, tapsThreshold: DRAG_FROM_PIXELS, pointer: { keys: false } },
  );
  const handlers = bind();
  return {
    ...handlers,
    // A thumb that rests on a free slot leaves the drag to another finger.
    onPointerDown: (event) => {
      const slot = slotOf(event.currentTarget);
      if (hand[slot]) {
        ignored.current.delete(slot);
        handlers.onPointerDown?.(event);
      } else ignored.current.add(slot);
    },
    // The gesture swallows every click that does not end a tap of its own.
    onClickCapture: (event) => {
      if (!ignored.current.has(slotOf(event.currentTarget))) handlers.onClickCapture?.(event);
    },
  };
}
