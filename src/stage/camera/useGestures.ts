import { createUseGesture, dragAction, pinchAction, wheelAction } from '@use-gesture/react';
import { type RefObject, useRef } from 'react';
import type { Point } from '@/core/geometry';
import type { Camera } from './camera';
import { useGlide } from './useGlide';

const useGesture = createUseGesture([dragAction, pinchAction, wheelAction]);

/** A finger is never quite still, so a tap may wander this many pixels. */
const TAP_SLACK = 8;
/** A released drag coasts as far as it would have gone in this time. */
const COAST_MS = 180;
const WHEEL_PIXELS_TO_DOUBLE = 400;

/** A tap acts as the finger lifts, and its click would then press a panel opened under it. */
function cancelClick({ event }: { readonly event: TouchEvent }): void {
  if (event.cancelable) event.preventDefault();
}

/** Drag to pan, wheel or pinch to zoom, tap to act. */
export function useGestures(
  surface: RefObject<HTMLElement | null>,
  camera: Camera,
  onTap?: (world: Point) => void,
): void {
  const glideTo = useGlide(camera);
  // It lasts until the next touch, since a finger that rests through a pinch would end as a tap.
  const isPinch = useRef(false);

  function onSurface([x, y]: readonly [number, number]): Point {
    const corner = surface.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return { x: x - corner.x, y: y - corner.y };
  }

  function coast(speed: Point): void {
    const { x, y, zoom } = camera.store.getState();
    glideTo({ x: x - (speed.x * COAST_MS) / zoom, y: y - (speed.y * COAST_MS) / zoom });
  }

  useGesture(
    {
      onPointerDown: ({ event }) => void (isPinch.current = !event.isPrimary),
      onTouchEnd: cancelClick,
      onDrag: ({ tap, xy, delta, velocity, direction, last, event }) => {
        const wasCancelled = (last || tap) && event.type !== 'pointerup';
        if (isPinch.current || wasCancelled) return;
        if (tap) return onTap?.(camera.toWorld(onSurface(xy)));
        if (last) return coast({ x: velocity[0] * direction[0], y: velocity[1] * direction[1] });
        camera.panBy({ x: delta[0], y: delta[1] });
      },
      onPinch: ({ origin, movement: [scale], memo }): { scale: number; pivot: Point } => {
        const pivot = onSurface(origin);
        const before: { scale: number; pivot: Point } = memo ?? { scale, pivot };
        camera.panBy({ x: pivot.x - before.pivot.x, y: pivot.y - before.pivot.y });
        camera.zoomBy(scale / before.scale, pivot);
        return { scale, pivot };
      },
      onWheel: ({ event, delta, last }) => {
        if (last) return;
        event.preventDefault();
        // A trackpad's pinch arrives as a wheel with Ctrl, and `onPinch` has it already.
        if (event.ctrlKey) return;
        const pivot = onSurface([event.clientX, event.clientY]);
        camera.zoomBy(2 ** (-delta[1] / WHEEL_PIXELS_TO_DOUBLE), pivot);
      },
    },
    {
      target: surface,
      eventOptions: { passive: false },
      drag: { filterTaps: true, tapsThreshold: TAP_SLACK, pointer: { keys: false } },
    },
  );
}
