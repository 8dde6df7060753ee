import { useDrag } from '@use-gesture/react';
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

/** A card dropped on the field is played, and one dropped on another slot moves there. */
export function useCardDrag(
  slot: number,
  controls: Controls,
  canDrag: boolean,
): ReturnType<typeof useDrag<PointerEvent, { enabled: boolean }>> {
  function drop({ slot: to, enemy, isField }: Ground): void {
    if (isField) return controls.play(slot, enemy);
    return to === undefined || to === slot ? controls.cancel() : controls.shift(slot, to);
  }

  return useDrag(
    ({ first, last, tap, xy, movement: [x, y], event, currentTarget }) => {
      if (tap || !(currentTarget instanceof HTMLElement)) return;
      const ground = groundAt(xy);
      currentTarget.toggleAttribute('data-dragged', !last);
      currentTarget.toggleAttribute('data-aloft', !last && ground.isField);
      currentTarget.style.setProperty('--drag', `${x}px ${y}px`);
      if (first) controls.pick(slot);
      if (ground.enemy !== undefined) controls.aim(ground.enemy);
      if (!last) return;
      if (event.type === 'pointerup') drop(ground);
      else controls.cancel();
    },
    {
      enabled: canDrag,
      filterTaps: true,
      tapsThreshold: DRAG_FROM_PIXELS,
      pointer: { keys: false },
    },
  );
}
