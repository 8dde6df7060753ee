import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph, Picture, RoundButton, useFormat } from '@/ui';
import { minerPortrait } from '../../art/portraits';
import { workerOffers } from '../../rules/queries/crew';
import { coinsOf } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { useMineState } from '../context';
import { workerKey } from '../workerKey';
import styles from './WorkerButtons.module.css';

interface WorkerButtonsProps {
  readonly season: Season;
  readonly onOpen: (worker: number) => void;
}

/** A button for each worker: the level on its badge, and the price of the next step below. */
export function WorkerButtons({ season, onOpen }: WorkerButtonsProps): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const coins = useMineState(coinsOf);

  return workerOffers(season).map((offer, worker) => {
    const isOffered = offer.kind === 'upgrade' || offer.isNext;
    const isAffordable = isOffered && coins >= offer.price;
    return (
      <RoundButton
        key={workerKey(worker)}
        size="large"
        className={clsx(isAffordable && styles.affordable)}
        captionTone={isAffordable ? 'gold' : 'cream'}
        label={t(`crew.${offer.kind}Label`, { name: t(workerKey(worker)) })}
        icon={<Picture drawing={minerPortrait(worker)} size={54} className={styles[offer.kind]} />}
        badge={offer.kind === 'upgrade' ? offer.level : <Glyph name="plus" />}
        caption={
          <>
            {isAffordable && <Glyph name="arrow" className={styles.rise} />}
            {format.compact(offer.price)}
          </>
        }
        refusal={isOffered ? undefined : t('crew.inOrder', { name: t(workerKey(worker - 1)) })}
        onClick={() => onOpen(worker)}
      />
    );
  });
}
