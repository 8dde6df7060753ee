import { useEffect, useEffectEvent } from 'react';
import { centreOf, contains } from '@/core/geometry';
import { type Camera, useGlide } from '@/stage';
import { bestFreeWorker, crewOf, strongest } from '../../rules/queries/crew';
import { jobsSinceLook } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import { useMineState } from '../context';

/** Centres on the best free worker. After an absence it does so by itself, if they dug out of view. */
export function useFindWorker(season: Season, camera: Camera): () => void {
  const glideTo = useGlide(camera);
  const hasMissedJobs = useMineState((state) => jobsSinceLook(state) > 0);
  const worker = bestFreeWorker(season) ?? strongest(crewOf(season));
  const place = worker && centreOf(areaOf(worker.cell));

  const catchUpWithCrew = useEffectEvent(() => {
    if (place && !contains(camera.view(), place)) glideTo(place);
  });
  useEffect(() => {
    if (hasMissedJobs) catchUpWithCrew();
  }, [hasMissedJobs]);

  return () => place && glideTo(place);
}
