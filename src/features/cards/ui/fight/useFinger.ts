import { type MouseEvent, type PointerEvent, useRef } from 'react';

interface Finger {
  readonly onPointerDownCapture: (event: PointerEvent) => void;
  readonly made: (click: MouseEvent) => boolean;
}

/** Tells a tap from a click. Safari calls every click a mouse's, so the press before it is asked. */
export function useFinger(): Finger {
  const isDown = useRef(false);
  return {
    onPointerDownCapture: ({ pointerType }) => {
      isDown.current = pointerType === 'touch';
    },
    made: ({ detail }) => detail > 0 && isDown.current,
  };
}
