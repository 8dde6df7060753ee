import { useCallback } from 'react';
import { useReducedMotion } from './services';

const gestures = {
  shake: { translate: ['0', '-6px', '5px', '-4px', '2px', '0'] },
  bump: { scale: [1, 1.22, 0.96, 1] },
} satisfies Record<string, PropertyIndexedKeyframes>;

const GESTURE_MS = 300;

type Animate = (element: Element | null, gesture: keyof typeof gestures) => void;

/** Shakes or bumps an element once, unless the player asked for less motion. */
export function useNudge(): Animate {
  const still = useReducedMotion();
  return useCallback(
    (element, gesture) => {
      if (!still) element?.animate(gestures[gesture], { duration: GESTURE_MS, easing: 'ease-out' });
    },
    [still],
  );
}
