import type { ReactNode } from 'react';
import { SECOND } from '@/core/time/units';
import { Meter, useFormat } from '@/ui';
import { useMoment } from '@/ui/services';
import { timeLeft } from '../../rules/formulas';
import type { Job } from '../../rules/state';

export function JobProgress({
  job,
  label,
}: {
  readonly job: Job;
  readonly label: string;
}): ReactNode {
  const format = useFormat();
  const left = useMoment(({ now }) => Math.ceil(timeLeft(job, now) / SECOND) * SECOND);
  return (
    <Meter
      captioned
      label={label}
      value={job.duration - left}
      max={job.duration}
      valueText={format.duration(left)}
    />
  );
}
