import { useEffect, useState } from 'react';
import { allOf, onPageHidden } from '@/platform/page';
import { type Camera, createCamera } from '@/stage';
import { gridOf } from '../../rules/queries/ground';
import type { Season } from '../../rules/state';
import { useMine } from '../context';
import { firstSight, frameArena } from './framing';
import { poseToResume, poseToSave } from './savedPose';

const SAVE_AFTER_REST_MS = 500;

/** The arena's camera. It starts where it was left, and is saved whenever it comes to rest. */
export function useArenaCamera({ arena }: Season): Camera {
  const mine = useMine();
  const [camera] = useState(() => {
    const { layout } = gridOf(arena);
    const start = arena.camera
      ? poseToResume(arena.camera)
      : firstSight(layout, { width: window.innerWidth, height: window.innerHeight });
    return createCamera((viewport) => frameArena(layout, viewport), start);
  });

  useEffect(() => {
    let timer: number | undefined;

    function save(): void {
      const hasMoved = timer !== undefined;
      window.clearTimeout(timer);
      timer = undefined;
      const current = mine.store.getState().season?.arena;
      if (!hasMoved || current?.number !== arena.number) return;
      mine.dispatch({ type: 'moveCamera', camera: poseToSave(camera, gridOf(current).layout) });
    }

    const unsubscribe = camera.store.subscribe((pose, before) => {
      if (pose.viewport !== before.viewport) return;
      window.clearTimeout(timer);
      timer = window.setTimeout(save, SAVE_AFTER_REST_MS);
    });
    return allOf(unsubscribe, onPageHidden(save), save);
  }, [mine, camera, arena.number]);

  return camera;
}
