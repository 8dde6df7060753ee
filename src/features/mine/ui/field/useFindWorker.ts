import { useEffect, useEffectEvent } from 'react';
import { centreOf, contains } from '@/core/geometry';
import { type Camera, useGlide } from '@/stage';
import { bestFreeWorker, crewOf, strongest } from '../../rules/queries/crew';
import { gridOf } from '../../rules/queries/ground';
import { jobsSinceLook } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import { useMineState } from '../context';
import { pastWorker } from './framing';

/** Centres on the best free worker. After an absence it does so by itself, if they dug out of view. */
export function useFindWorker(season: Season, camera: Camera): () => void {
  const glideTo = useGlide(camera);
  const hasMissedJobs = useMineState((state) => jobsSinceLook(state) > 0);
  const worker = bestFreeWorker(season) ?? strongest(crewOf(season));

  function findWorker(): void {
    if (worker) glideTo(pastWorker(gridOf(season.arena).layout, worker.cell, camera.view()));
  }

  const catchUpWithCrew = useEffectEvent(() => {
    if (worker && !contains(camera.view(), centreOf(areaOf(worker.cell)))) findWorker();
  });
  useEffect(() => {
    if (hasMissedJobs) catchUpWithCrew();
  }, [hasMissedJobs]);

  return findWorker;
}
