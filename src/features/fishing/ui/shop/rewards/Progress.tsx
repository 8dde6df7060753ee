import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Meter, Numeral } from '@/ui';
import styles from './Rewards.module.css';

interface ProgressProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

export function Progress({ label, value, max }: ProgressProps): ReactNode {
  const { t } = useTranslation('shop');
  const figures = t('outOf', { value: Math.min(max, Math.floor(value)), max });
  return (
    <div className={styles.progress}>
      <Meter label={label} value={value} max={max} valueText={figures} />
      <Numeral aria-hidden>{figures}</Numeral>
    </div>
  );
}
