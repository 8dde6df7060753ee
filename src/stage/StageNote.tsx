import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading, Plaque } from '@/ui';
import styles from './Playfield.module.css';
import type { StageStatus } from './stage';

/** What stands in for the picture while there is none. */
export function StageNote({ status }: { readonly status: StageStatus }): ReactNode {
  const { t } = useTranslation('stage');
  if (status === 'ready') return null;
  return (
    <div className={styles.note}>
      {status === 'noWebGL' ? <Plaque as="p">{t('noWebGL')}</Plaque> : <Loading />}
    </div>
  );
}
