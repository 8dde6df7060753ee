import { createUseGesture, dragAction, pinchAction, wheelAction } from '@use-gesture/react';
import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import type { Point } from '@/core/geometry';
import type { Camera } from './camera';
import { useGlide } from './useGlide';
import type { Layers } from './useOwnTouches';

const useGesture = createUseGesture([dragAction, pinchAction, wheelAction]);

/** A finger is never quite still, so a tap may wander this many pixels. */
const TAP_SLACK = 8;
/** A released drag coasts as far as it would have gone in this time. */
const COAST_MS = 180;
const WHEEL_PIXELS_TO_DOUBLE = 400;
/** A click this soon after a drag is the drag's own release. */
const RELEASE_MS = 50;

type OnTap = (world: Point) => void;

interface ListenersProps extends Layers {
  readonly camera: Camera;
  readonly onTap: RefObject<OnTap | undefined>;
  readonly isFixed: boolean;
}

/** `useGesture` binds every listener anew at each render, so this is rendered only once. */
const Listeners = memo(function Listeners(props: ListenersProps): null {
  const { field, surface, camera, onTap, isFixed } = props;
  const glideTo = useGlide(camera);
  // It lasts until the next touch, since a finger that rests through a pinch would end as a tap.
  const isPinch = useRef(false);
  const draggedAt = useRef(-Infinity);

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
        // A trackpad's pinch arrives as a wheel with Ctrl, and `onPinch` has it already.
        if (last || event.ctrlKey) return;
        const pivot = onSurface([event.clientX, event.clientY]);
        camera.zoomBy(2 ** (-delta[1] / WHEEL_PIXELS_TO_DOUBLE), pivot);
      },
    },
    {
      target: field,
      eventOptions: { passive: false },
      pinch: { enabled: !isFixed },
      wheel: { enabled: !isFixed },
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
  readonly isFixed: boolean;
}

/** Drag to pan, wheel or pinch to zoom, tap to act. */
export function Gestures({ onTap, ...lasting }: GesturesProps): ReactNode {
  const latestOnTap = useRef(onTap);
  useLayoutEffect(() => void (latestOnTap.current = onTap));
  return <Listeners {...lasting} onTap={latestOnTap} />;
}
