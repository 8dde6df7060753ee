import { useEffect, useState } from 'react';
import { centreOf } from '@/core/geometry';
import { allOf, onPageHidden } from '@/platform/page';
import { type Camera, createCamera } from '@/stage';
import { gridOf } from '../../rules/queries/ground';
import type { Season } from '../../rules/state';
import { areaOf, arenaBounds } from '../../scene/layout';
import { useMine } from '../context';
import { frameArena } from './framing';

/** A new arena is first seen from a little way past its start. */
const ROWS_AHEAD = 1;
const SAVE_AFTER_REST_MS = 500;

/** The arena's camera. It starts where it was left, and is saved whenever it comes to rest. */
export function useArenaCamera({ arena }: Season): Camera {
  const mine = useMine();
  const [camera] = useState(() => {
    const { layout } = gridOf(arena);
    const ahead = layout.direction === 'down' ? ROWS_AHEAD : -ROWS_AHEAD;
    const { y } = centreOf(areaOf({ ...layout.start, y: layout.start.y + ahead }));
    const start = arena.camera ?? { x: centreOf(arenaBounds(layout)).x, y };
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
      const { x, y, zoom } = camera.store.getState();
      mine.dispatch({ type: 'moveCamera', camera: { x, y, zoom } });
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
