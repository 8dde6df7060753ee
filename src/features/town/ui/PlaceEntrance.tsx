import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import fishingPole from '~icons/game-icons/fishing-pole';
import horseHead from '~icons/game-icons/horse-head';
import mining from '~icons/game-icons/mining';
import wolfHead from '~icons/game-icons/wolf-head';
import { centreOf } from '@/core/geometry';
import { Pin } from '@/stage';
import { Icon, Sign, usePress } from '@/ui';
import type { PlaceLayout } from '../art/layout/composition';
import type { PlaceId, PlaceLink } from '../places';
import styles from './PlaceEntrance.module.css';

const EMBLEMS = { mine: mining, world: horseHead, cards: wolfHead, fishing: fishingPole };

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
      <Pin at={centreOf(tapArea)}>
        {/* For pointers alone: the keyboard and screen readers have the sign. */}
        <a
          href={link.href}
          aria-hidden
          tabIndex={-1}
          draggable={false}
          data-place={place}
          className={styles.picture}
          style={{
            width: `calc(var(--zoom) * ${tapArea.width})`,
            height: `calc(var(--zoom) * ${tapArea.height})`,
          }}
          onClick={press}
          onPointerEnter={light}
          onPointerLeave={dim}
        />
      </Pin>
      <Pin at={sign}>
        <div className={styles[sign.heldBy]}>
          <Sign
            href={link.href}
            icon={<Icon shape={EMBLEMS[place]} />}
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
