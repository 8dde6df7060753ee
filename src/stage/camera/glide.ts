import { between, clamp01, type Point } from '@/core/geometry';
import { easeOut } from '../easing';
import type { Camera } from './camera';

const GLIDE_MS = 550;

/** Eases the camera to a world point. Anything else that moves the camera ends the glide. */
export function glide(camera: Camera, target: Point): void {
  // Moving nowhere still replaces the state, which ends a glide that is under way.
  camera.moveTo({});
  const from = camera.store.getState();
  const startedAt = performance.now();
  let leftAt = from;

  function step(): void {
    if (camera.store.getState() !== leftAt) return;
    const share = clamp01((performance.now() - startedAt) / GLIDE_MS);
    const eased = easeOut(share);
    camera.moveTo(between(from, target, eased));
    leftAt = camera.store.getState();
    if (share < 1) requestAnimationFrame(step);
  }

  requestAnimationFrame(step);
}
