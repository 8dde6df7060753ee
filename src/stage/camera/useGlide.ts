import { useCallback } from 'react';
import type { Point } from '@/core/geometry';
import { useReducedMotion } from '@/ui/services';
import type { Camera } from './camera';
import { glide } from './glide';

/** Brings a world point to the middle of the screen: smoothly, or at once with reduced motion. */
export function useGlide(camera: Camera): (target: Point) => void {
  const reducedMotion = useReducedMotion();
  return useCallback(
    ({ x, y }) => (reducedMotion ? camera.moveTo({ x, y }) : glide(camera, { x, y })),
    [camera, reducedMotion],
  );
}
