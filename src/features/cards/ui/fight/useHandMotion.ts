import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useReducedMotion } from '@/ui/services';
import type { Fight } from '../../rules/fight/state';

const SLIDE = { duration: 260, easing: 'ease-out' };

/** Makes `slot` look as if it stood where `other` does. */
function standingAt(slot: Element, other: Element): Keyframe {
  const [here, there] = [slot.getBoundingClientRect(), other.getBoundingClientRect()];
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return {
    transform: `translate(${x}px, ${y}px) scale(${Math.min(1, there.height / here.height)})`,
  };
}

/** Each card slides to its slot from the one it had, or from the draw pile. */
export function useHandMotion(hand: Fight['hand']): RefObject<HTMLElement | null> {
  const still = useReducedMotion();
  const element = useRef<HTMLElement>(null);
  const before = useRef<Fight['hand']>([]);

  useLayoutEffect(() => {
    const slots = element.current?.querySelectorAll('[data-slot]') ?? [];
    const pile = document.querySelector('[data-pile=draw]');
    // All are measured before any moves, or each would lay the page out again.
    const slides = hand.flatMap((card, index) => {
      const was = before.current.findIndex((other) => other?.id === card?.id);
      const [slot, origin] = [slots[index], slots[was] ?? pile];
      if (still || !card || was === index || !slot || !origin) return [];
      return { face: slot.lastElementChild, from: standingAt(slot, origin) };
    });
    for (const { face, from } of slides) face?.animate([from, { transform: 'none' }], SLIDE);
    before.current = hand;
  }, [hand, still]);

  return element;
}
