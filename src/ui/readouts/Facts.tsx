import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Numeral } from '../layout/Text';
import { Glyph } from '../pictures/Icon';
import styles from './Facts.module.css';

export interface Fact {
  readonly label: string;
  readonly icon?: ReactNode;
  readonly value: ReactNode;
  /** What the value becomes after an upgrade. */
  readonly next?: ReactNode;
}

export function Facts({ rows }: { readonly rows: readonly Fact[] }): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <dl className={styles.facts}>
      {rows.map(({ label, icon, value, next }) => (
        <div key={label} className={styles.fact}>
          <dt className={styles.label}>
            {icon}
            {label}
          </dt>
          <dd className={styles.values}>
            <Numeral>{value}</Numeral>
            {next !== undefined && (
              <>
                <Glyph name="arrow" label={t('becomes')} className={styles.arrow} />
                <Numeral className={styles.next}>{next}</Numeral>
              </>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
