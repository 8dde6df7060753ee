import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '@/ui';
import type { MarchPlan } from '../../rules/queries/plan';
import styles from './Attack.module.css';

export function Warnings({ plan }: { readonly plan: MarchPlan }): ReactNode {
  const { t } = useTranslation('world');
  const { hunger, forecast, marchesAhead, giftsAtStake, gathering } = plan;
  return (
    <>
      {forecast && hunger !== 'fed' && (
        <Notice tone={hunger === 'endsOnTheWay' ? 'gold' : 'red'}>
          <p className={styles.warning}>{t(`attack.hunger.${hunger}`)}</p>
        </Notice>
      )}
      {marchesAhead > 0 && !gathering && (
        <Notice>
          <p className={styles.warning}>{t('attack.ahead')}</p>
        </Notice>
      )}
      {giftsAtStake > 0 && (
        <Notice>
          <p className={styles.warning}>{t('attack.undoesGifts')}</p>
        </Notice>
      )}
    </>
  );
}
