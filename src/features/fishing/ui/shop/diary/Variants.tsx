import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Note, Numeral, Picture, useFormat } from '@/ui';
import { variantMarks } from '../../../art/variantMarks';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../../../content/variants';
import styles from './Diary.module.css';

export function VariantCounts({
  counts,
}: {
  readonly counts: Readonly<Record<VariantId, number>>;
}): ReactNode {
  const { t } = useTranslation('fishing');
  const format = useFormat();
  return (
    <div className={styles.counts}>
      {VARIANT_IDS.map((variant) => (
        <span
          key={variant}
          className={styles.count}
          data-seen={counts[variant] > 0}
          title={t(`variants.${variant}`)}
        >
          <Picture drawing={variantMarks[variant]} size={26} label={t(`variants.${variant}`)} />
          <Numeral>{format.compact(counts[variant])}</Numeral>
        </span>
      ))}
    </div>
  );
}

export function VariantKey(): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const format = useFormat();
  return (
    <div>
      <Note>{t('diary.variants')}</Note>
      <div className={styles.key}>
        {VARIANT_IDS.map((variant) => (
          <span key={variant}>
            <Picture drawing={variantMarks[variant]} size={26} /> {t(`fishing:variants.${variant}`)}{' '}
            <Numeral>×{format.number(VARIANTS[variant].worth)}</Numeral>
          </span>
        ))}
      </div>
    </div>
  );
}
