import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { centreOf } from '@/core/geometry';
import { Pin } from '@/stage';
import { Icon, Picture, Sign, usePress } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import type { PlaceLayout } from '../art/layout/composition';
import type { PlaceId, PlaceLink } from '../places';
import styles from './PlaceEntrance.module.css';

interface PlaceEntranceProps {
  readonly place: PlaceId;
  readonly link: PlaceLink;
  readonly layout: PlaceLayout;
  readonly onAttention: (place: PlaceId | undefined) => void;
}

/** A place's sign, and the part of the picture that leads where the sign does. */
export function PlaceEntrance({ place, link, layout, onAttention }: PlaceEntranceProps): ReactNode {
  const { t } = useTranslation('town');
  const press = usePress({});
  const { tapArea, sign } = layout;
  const light = (): void => onAttention(place);
  const dim = (): void => onAttention(undefined);
  return (
    <>
      <Pin at={centreOf(tapArea)} size={tapArea}>
        {/* For pointers alone: the keyboard and screen readers have the sign. */}
        <a
          href={link.href}
          aria-hidden
          tabIndex={-1}
          draggable={false}
          data-place={place}
          className={styles.picture}
          onClick={press}
          onPointerEnter={light}
          onPointerLeave={dim}
        />
      </Pin>
      <Pin at={sign} className={styles.post}>
        <div className={styles[sign.heldBy]} data-flight-target={link.flightTarget}>
          <Sign
            href={link.href}
            className={link.pointer && styles.suggested}
            icon={
              link.pointer ? (
                <Picture drawing={link.pointer} size={56} className={styles.pointer} />
              ) : (
                <Icon shape={PLACE_EMBLEMS[place]} />
              )
            }
            name={t(`places.${place}`)}
            badge={link.badge && '!'}
            badgeLabel={link.badge}
            onPointerEnter={light}
            onPointerLeave={dim}
            onFocus={light}
            onBlur={dim}
          />
        </div>
      </Pin>
    </>
  );
}
