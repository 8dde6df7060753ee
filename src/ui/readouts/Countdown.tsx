import type { ReactNode } from 'react';
import { useFormat } from '../format/useFormat';
import { Numeral } from '../layout/Text';
import { useMoment } from '../services';

interface CountdownProps {
  /** A moment of game time. */
  readonly until: number;
  /** One unit only: "1 h". */
  readonly short?: boolean;
  readonly className?: string;
}

export function Countdown({ until, short, className }: CountdownProps): ReactNode {
  const format = useFormat();
  const text = useMoment(({ now }) =>
    (short ? format.shortDuration : format.duration)(until - now),
  );
  return (
    <Numeral role="timer" className={className}>
      {text}
    </Numeral>
  );
}
