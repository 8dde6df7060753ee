import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entriesOf } from '@/core/collections';
import { type Fact, Facts, Picture, Popup, Stack, useFormat } from '@/ui';
import { minerPortrait } from '../../art/portraits';
import { ORES } from '../../content/ores';
import { workerOffers } from '../../rules/queries/crew';
import type { Season } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { Coins } from '../rewards/Coins';
import { workerKey } from '../workerKey';
import styles from './WorkerPopup.module.css';

interface WorkerPopupProps {
  readonly season: Season;
  readonly worker: number;
  readonly onClose: () => void;
}

/** Confirms hiring a worker, or raising one's level. */
export function WorkerPopup({ season, worker, onClose }: WorkerPopupProps): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const offer = workerOffers(season)[worker];
  if (!offer) return null;

  const hired = { label: t('crew.size'), value: worker, next: worker + 1 };
  const facts: Fact[] =
    offer.kind === 'buy'
      ? [hired, { label: t('crew.level'), value: 1 }]
      : [
          { label: t('crew.level'), value: offer.level, next: offer.level + 1 },
          {
            label: t('crew.speed'),
            value: `×${format.number(offer.speed)}`,
            next: `×${format.number(offer.nextSpeed)}`,
          },
          { label: t('crew.gain'), value: `+${format.percent(offer.nextSpeed / offer.speed - 1)}` },
        ];
  const unlocked = entriesOf(ORES)
    .filter(([, ore]) => offer.kind === 'upgrade' && ore.minWorkerLevel === offer.level + 1)
    .map(([kind]) => t(`objects.${kind}`).toLowerCase());

  return (
    <Popup
      title={t(workerKey(worker))}
      size="small"
      onClose={onClose}
      footer={
        <ActionButton
          variant="primary"
          action={offer.kind === 'buy' ? { type: 'buyWorker' } : { type: 'upgradeWorker', worker }}
          price={<Coins amount={offer.price} />}
          onDone={onClose}
        >
          {t(`crew.${offer.kind}`)}
        </ActionButton>
      }
    >
      <Stack>
        <div className={styles.offer}>
          <Picture drawing={minerPortrait(worker)} size={104} className={styles.portrait} />
          <Facts rows={facts} />
        </div>
        {unlocked.length > 0 && <p>{t('crew.unlocks', { ores: unlocked.join(', ') })}</p>}
      </Stack>
    </Popup>
  );
}
