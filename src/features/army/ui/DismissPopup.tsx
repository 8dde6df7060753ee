import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Muster } from '@/core/troops';
import { Popup } from '@/ui';
import { MusterPicker } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { ActionButton } from './ActionButton';
import { useArmy } from './context';

export function DismissPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('army');
  const { free } = useLive(useArmy().roster);
  const [soldiers, setSoldiers] = useState<Muster>(0);
  return (
    <Popup
      title={t('dismiss.title')}
      size="small"
      onClose={onClose}
      footerAside
      footer={
        <ActionButton variant="primary" action={{ type: 'dismiss', soldiers }} onDone={onClose}>
          {t('dismiss.confirm')}
        </ActionButton>
      }
    >
      <p>{t('dismiss.about')}</p>
      <MusterPicker
        label={t('dismiss.count')}
        pool={free}
        value={soldiers}
        onChange={setSoldiers}
      />
    </Popup>
  );
}
