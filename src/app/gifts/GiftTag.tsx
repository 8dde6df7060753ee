import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { petDrawings } from '@/features/pets/art/pets';
import type { Gift } from '@/game/kingdom/gifts';
import { Icon, Picture, useFlight, useFormat } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import styles from './GiftTag.module.css';
import { useGiftLook } from './useGiftLook';

const SHOWN_MS = 4000;

interface GiftTagProps {
  readonly id: number;
  readonly gift: Gift;
  readonly onGone: (id: number) => void;
}

/** Stands in for a counter of another screen. The gift flies to it, unless the real one is there. */
export function GiftTag({ id, gift, onGone }: GiftTagProps): ReactNode {
  const { t } = useTranslation('gifts');
  const format = useFormat();
  const fly = useFlight();
  const { picture, words, place, counter, total } = useGiftLook(gift);
  const tag = `gift-${id}`;

  const send = useEffectEvent(() => {
    const isThere = counter && document.querySelector(`[data-flight-target="${counter}"]`);
    const from = { x: innerWidth / 2, y: innerHeight / 2 };
    fly({
      from,
      to: isThere ? counter : tag,
      picture,
      count: counter ? Math.min(gift.amount, 5) : 1,
    });
  });

  useEffect(() => {
    send();
    const timer = setTimeout(() => onGone(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, onGone]);

  const to = t(`to.${place}`);
  return (
    <div className={styles.tag}>
      {gift.pet && <Picture drawing={petDrawings[gift.pet]} size={36} className={styles.picture} />}
      <Picture drawing={picture} size={28} className={styles.picture} />
      <div className={styles.words}>
        <strong>{words}</strong>{' '}
        <span className={styles.destination}>
          {total === undefined ? to : t('total', { place: to, total: format.compact(total) })}
        </span>
      </div>
      <span className={styles.place} data-flight-target={tag}>
        <Icon shape={PLACE_EMBLEMS[place]} />
      </span>
    </div>
  );
}
