import { type ReactNode, useEffect, useRef } from 'react';
import { usePress } from '../buttons/usePress';
import { useFormat } from '../format/useFormat';
import { plaqueLook } from '../layout/plaqueLook';
import { Numeral, VisuallyHidden } from '../layout/Text';
import { useNudge } from '../motion';
import styles from './Counter.module.css';

interface CounterProps {
  /** What is counted, for screen readers. */
  readonly label: string;
  readonly picture: ReactNode;
  readonly value: number;
  /** Shown after a stroke: 3/5. */
  readonly max?: number;
  /** The name that rewards fly to. */
  readonly flightTarget?: string;
  readonly onClick?: () => void;
}

export function Counter(props: CounterProps): ReactNode {
  const { label, picture, value, max, flightTarget, onClick } = props;
  const format = useFormat();
  const press = usePress({ onClick });
  const nudge = useNudge();
  const figure = useRef<HTMLSpanElement>(null);
  const previous = useRef(value);

  useEffect(() => {
    if (previous.current !== value) nudge(figure.current, 'bump');
    previous.current = value;
  }, [value, nudge]);

  const face = (
    <>
      <span className={styles.picture} data-flight-target={flightTarget}>
        {picture}
      </span>
      <VisuallyHidden>{label}: </VisuallyHidden>
      <Numeral ref={figure} className={styles.figure}>
        {format.compact(value)}
        {max !== undefined && `/${format.compact(max)}`}
      </Numeral>
    </>
  );
  return onClick ? (
    <button type="button" {...plaqueLook('cream', styles.counter, styles.button)} onClick={press}>
      {face}
    </button>
  ) : (
    <div {...plaqueLook('cream', styles.counter)}>{face}</div>
  );
}
