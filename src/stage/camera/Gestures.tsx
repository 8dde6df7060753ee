import { createUseGesture, dragAction, pinchAction, wheelAction } from '@use-gesture/react';
import { memo, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { Point } from '@/core/geometry';
import { allOf, listen } from '@/platform/page';
import { forbidFling } from '@/ui';
import type { Camera } from './camera';
import { useGlide } from './useGlide';

const useGesture = createUseGesture([dragAction, pinchAction, wheelAction]);

/** A finger is never quite still, so a tap may wander this many pixels. */
const TAP_SLACK = 8;
/** A released drag coasts as far as it would have gone in this time. */
const COAST_MS = 180;
const WHEEL_PIXELS_TO_DOUBLE = 400;
/** A click this soon after a drag is the drag's own release. */
const RELEASE_MS = 50;

type OnTap = (world: Point) => void;

interface Layers {
  /** The picture and all that is pinned over it. A drag or a zoom may begin anywhere here. */
  readonly field: RefObject<HTMLElement | null>;
  /** The picture alone. A tap anywhere else belongs to what was tapped. */
  readonly surface: RefObject<HTMLElement | null>;
}

interface ListenersProps extends Layers {
  readonly camera: Camera;
  readonly onTap: RefObject<OnTap | undefined>;
}

/** `useGesture` binds every listener anew at each render, so this is rendered only once. */
const Listeners = memo(function Listeners({ field, surface, camera, onTap }: ListenersProps): null {
  const glideTo = useGlide(camera);
  // It lasts until the next touch, since a finger that rests through a pinch would end as a tap.
  const isPinch = useRef(false);
  const draggedAt = useRef(-Infinity);

  useEffect(() => {
    const element = field.current;
    if (!element) return undefined;
    // The browser would carry a pinned link away, and the drag with it.
    const keepLinks = listen(element, 'dragstart', (event) => event.preventDefault());
    return allOf(forbidFling(element), keepLinks);
  }, [field]);

  const isOnPicture = ({ target }: Event): boolean =>
    target instanceof Node && surface.current?.contains(target) === true;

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
      // A tap acts as the finger lifts, and its click would then press a panel opened under it.
      onTouchEnd: ({ event }) => {
        if (event.cancelable && isOnPicture(event)) event.preventDefault();
      },
      onClickCapture: ({ event }) => {
        if (event.timeStamp - draggedAt.current > RELEASE_MS) return;
        event.preventDefault();
        event.stopPropagation();
      },
      onDrag: ({ tap, intentional, xy, delta, velocity, direction, last, event }) => {
        const wasCancelled = (last || tap) && event.type !== 'pointerup';
        if (isPinch.current || wasCancelled) return;
        if (tap && isOnPicture(event)) onTap.current?.(camera.toWorld(onSurface(xy)));
        if (tap || !intentional) return;
        draggedAt.current = event.timeStamp;
        if (last) return coast({ x: velocity[0] * direction[0], y: velocity[1] * direction[1] });
        camera.panBy({ x: delta[0], y: delta[1] });
      },
      onPinch: ({ origin, movement: [scale], memo: kept }): { scale: number; pivot: Point } => {
        const pivot = onSurface(origin);
        const before: { scale: number; pivot: Point } = kept ?? { scale, pivot };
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
      target: field,
      eventOptions: { passive: false },
      // Not `filterTaps`, which would swallow a screen reader's click on a hotspot.
      drag: {
        triggerAllEvents: true,
        threshold: TAP_SLACK,
        tapsThreshold: TAP_SLACK,
        pointer: { keys: false },
      },
    },
  );
  return null;
});

interface GesturesProps extends Layers {
  readonly camera: Camera;
  readonly onTap?: OnTap;
}

/** Drag to pan, wheel or pinch to zoom, tap to act. */
export function Gestures({ onTap, ...lasting }: GesturesProps): ReactNode {
  const latestOnTap = useRef(onTap);
  useLayoutEffect(() => void (latestOnTap.current = onTap));
  return <Listeners {...lasting} onTap={latestOnTap} />;
}
