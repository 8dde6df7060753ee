import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Note, Stack } from '@/ui';
import { MusterPicker, usePosting } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { ActionButton } from './ActionButton';
import { useArmy } from './context';
import styles from './Panels.module.css';

export function GarrisonPanel(): ReactNode {
  const { t } = useTranslation('army');
  const { free, garrison } = useLive(useArmy().roster);
  const { picker, soldiers } = usePosting(garrison, free);
  return (
    <div className={clsx(styles.orders, styles.garrison)}>
      <div className={styles.count}>
        <MusterPicker label={t('garrison.count')} {...picker} />
      </div>
      <Stack className={styles.confirm}>
        <ActionButton variant="primary" sound={null} action={{ type: 'setGarrison', soldiers }}>
          {t('garrison.confirm')}
        </ActionButton>
      </Stack>
      <Note>{t('garrison.about')}</Note>
    </div>
  );
}
