import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '@/ui';
import { forgetReopening, whyReopened } from './reopen';

/** Says that an import, a restore or a reset has worked, on the page that it opened. */
export function useArrivalNews(): void {
  const { t } = useTranslation('app');
  const toast = useToast();
  useEffect(() => {
    const reason = whyReopened();
    if (!reason) return;
    forgetReopening();
    if (reason !== 'takeOver') toast(t(`save.arrived.${reason}`));
  }, [t, toast]);
}
