import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stack } from '@/ui';
import { MusterPicker, Note, usePosting } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { ActionButton } from './ActionButton';
import { useArmy } from './context';

export function GarrisonPanel(): ReactNode {
  const { t } = useTranslation('army');
  const { free, garrison } = useLive(useArmy().roster);
  const { picker, soldiers } = usePosting(garrison, free);
  return (
    <Stack gap={2}>
      <MusterPicker label={t('garrison.count')} {...picker} />
      <ActionButton variant="primary" sound={null} action={{ type: 'setGarrison', soldiers }}>
        {t('garrison.confirm')}
      </ActionButton>
      <Note>{t('garrison.about')}</Note>
    </Stack>
  );
}
