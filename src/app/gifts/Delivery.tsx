import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, useFlight, useFormat } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import styles from './Delivery.module.css';
import type { GiftLook } from './useGiftLook';

const STAND_IN = 'gift';
const MOST_FLYERS = 5;

interface DeliveryProps {
  readonly look: GiftLook;
  readonly amount: number;
}

/** Stands in for a counter of another screen. The gift flies to it, unless the real one is there. */
export function Delivery({ look, amount }: DeliveryProps): ReactNode {
  const { t } = useTranslation('gifts');
  const format = useFormat();
  const fly = useFlight();
  const { picture, place, counter, total } = look;

  const send = useEffectEvent(() => {
    const isThere = counter && document.querySelector(`[data-flight-target="${counter}"]`);
    fly({
      from: { x: innerWidth / 2, y: innerHeight / 2 },
      to: isThere ? counter : STAND_IN,
      picture,
      count: counter ? Math.min(amount, MOST_FLYERS) : 1,
    });
  });
  useEffect(() => send(), []);

  const to = t(`to.${place}`);
  return (
    <>
      <span className={styles.place} data-flight-target={STAND_IN}>
        <Icon shape={PLACE_EMBLEMS[place]} />
      </span>{' '}
      <span className={styles.destination}>
        {total === undefined ? to : t('total', { place: to, total: format.compact(total) })}
      </span>
    </>
  );
}
