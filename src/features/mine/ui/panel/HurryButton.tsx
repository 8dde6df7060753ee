import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMoment } from '@/ui/services';
import { hurryPrice } from '../../rules/formulas';
import type { Job } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { Coins } from '../rewards/Coins';

export function HurryButton({ job }: { readonly job: Job }): ReactNode {
  const { t } = useTranslation('mine');
  const price = useMoment(({ now }) => hurryPrice(job, now));
  return (
    <ActionButton
      variant="gold"
      action={{ type: 'hurry', object: job.object }}
      price={<Coins amount={price} />}
    >
      {t('panel.hurry')}
    </ActionButton>
  );
}
