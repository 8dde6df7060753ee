import { useEffect, useEffectEvent } from 'react';
import { type Camera, useGlide } from '@/stage';
import type { Cell } from '../../rules/map/layout';
import { bestFreeWorker, crewOf, strongest } from '../../rules/queries/crew';
import { gridOf } from '../../rules/queries/ground';
import { jobsSinceLook } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { useMineState } from '../context';
import { pastWorker, towardFront } from './framing';

/** Centres on the best free worker. After an absence the camera goes by itself to where they have dug. */
export function useFindWorker(
  season: Season,
  camera: Camera,
  onFound: (cell: Cell) => void,
): () => void {
  const glideTo = useGlide(camera);
  const hasMissedJobs = useMineState((state) => jobsSinceLook(state) > 0);
  const { layout } = gridOf(season.arena);

  const catchUpWithCrew = useEffectEvent(() => {
    const front = towardFront(layout, season.workers, camera.view());
    if (front) glideTo(front);
  });
  useEffect(() => {
    if (hasMissedJobs) catchUpWithCrew();
  }, [hasMissedJobs]);

  return () => {
    const worker = bestFreeWorker(season) ?? strongest(crewOf(season));
    if (!worker) return;
    glideTo(pastWorker(layout, worker.cell, camera.view()));
    onFound(worker.cell);
  };
}
