import type { ReactNode } from 'react';
import { useFormat } from '../format/useFormat';
import { Meter } from '../readouts/Meter';
import { useMoment } from '../services';

interface TimeMeterProps {
  readonly label: string;
  /** Moments of game time. */
  readonly from: number;
  readonly until: number;
}

/** A bar that fills as time passes, under the time that is left. */
export function TimeMeter({ label, from, until }: TimeMeterProps): ReactNode {
  const format = useFormat();
  const now = useMoment((moment) => moment.now);
  return (
    <Meter
      captioned
      tone="gold"
      label={label}
      value={now - from}
      max={until - from}
      valueText={format.roughDuration(until - now)}
    />
  );
}
