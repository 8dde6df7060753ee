import type { Size } from '@/core/geometry';
import type { Camera } from '@/stage';
import type { Camera as SavedPose } from '../../rules/state';
import { frameArena } from './framing';

/** Saved for a zoom that the player has left alone, so that the next window picks its own. */
const UNCHOSEN_ZOOM = 1;
const SAME_ZOOM_WITHIN = 0.001;

export function poseToSave(camera: Camera, grid: Size): SavedPose {
  const { x, y, zoom, viewport } = camera.store.getState();
  const isChosen = Math.abs(zoom - frameArena(grid, viewport).zoom) > SAME_ZOOM_WITHIN;
  return { x, y, zoom: isChosen ? zoom : UNCHOSEN_ZOOM };
}

export const poseToResume = ({ x, y, zoom }: SavedPose): Partial<SavedPose> =>
  zoom === UNCHOSEN_ZOOM ? { x, y } : { x, y, zoom };
