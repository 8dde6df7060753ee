import { clsx } from 'clsx';
import { Progress } from 'radix-ui';
import type { ReactNode } from 'react';
import { Numeral } from '../layout/Text';
import styles from './Meter.module.css';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  /** The value in words, such as "42/50". Screen readers otherwise say a percentage. */
  readonly valueText?: string;
  /** Shows the label and the value's text above the bar. */
  readonly captioned?: boolean;
  readonly tone?: 'green' | 'red' | 'gold' | 'blue';
  readonly className?: string;
}

export function Meter(props: MeterProps): ReactNode {
  const { label, value, max = 1, valueText, captioned, tone = 'green', className } = props;
  // Whole percents, so that a slow job moves the bar a hundred times and no more.
  const percent =
    value > 0 && max > 0 ? Math.min(100, Math.max(1, Math.floor((value * 100) / max))) : 0;
  return (
    <div className={clsx(styles.meter, className)}>
      {captioned && (
        <div className={styles.caption} aria-hidden>
          {label}
          <Numeral>{valueText}</Numeral>
        </div>
      )}
      <Progress.Root
        className={styles.track}
        value={percent}
        aria-label={label}
        aria-valuetext={valueText}
      >
        <Progress.Indicator
          className={clsx(styles.bar, styles[tone])}
          style={{ translate: `${percent - 100}%` }}
        />
      </Progress.Root>
    </div>
  );
}
