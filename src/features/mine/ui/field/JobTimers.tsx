import type { ReactNode } from 'react';
import { centreOf } from '@/core/geometry';
import { Pin } from '@/stage';
import { useFormat } from '@/ui';
import { useMoment } from '@/ui/services';
import { timeLeft } from '../../rules/formulas';
import { oreById } from '../../rules/queries/ground';
import type { Arena, Job } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import styles from './JobTimers.module.css';

function JobTimer({ job }: { readonly job: Job }): ReactNode {
  const format = useFormat();
  const left = useMoment(({ now }) => format.shortDuration(timeLeft(job, now)));
  return <span className={styles.timer}>{left}</span>;
}

export function JobTimers({ arena }: { readonly arena: Arena }): ReactNode {
  return arena.jobs.map((job) => {
    const ore = oreById(arena, job.object);
    return (
      ore && (
        <Pin key={job.id} at={centreOf(areaOf(ore))}>
          <JobTimer job={job} />
        </Pin>
      )
    );
  });
}
