import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { minBy } from '@/core/collections';
import { RESOURCE_IDS } from '@/core/resources';
import type { Place } from '@/features/tale/content/errands';
import { Countdown, Icon, usePress, VisuallyHidden } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import { paths } from '../paths';
import styles from './PlaceMarks.module.css';
import { PLACES, useStatus } from './useStatus';

/** A reward whose counter is on another screen flies to that place's mark. */
const KEPT_IN: Partial<Record<Place, readonly string[]>> = {
  town: [...RESOURCE_IDS, 'inventory'],
  mine: ['mineCoins'],
  fishing: ['fishingCoins'],
};

interface PlaceMarksProps {
  readonly path: string;
  readonly onClick: () => void;
}

/** The other places: lit where something is ready, with the time until the soonest event. */
export function PlaceMarks({ path, onClick }: PlaceMarksProps): ReactNode {
  const { t } = useTranslation('guide');
  const status = useStatus();
  const press = usePress({ onClick });
  const elsewhere = PLACES.filter((place) => paths[place] !== path);
  const soonest = minBy(elsewhere, (place) => status[place].next?.at ?? Infinity);

  return (
    <button
      type="button"
      className={styles.marks}
      aria-label={t('kingdom')}
      aria-describedby="place-marks"
      aria-haspopup="dialog"
      onClick={press}
    >
      <span id="place-marks" className={styles.row}>
        {elsewhere.map((place) => {
          const { ready, next } = status[place];
          return (
            <span key={place} className={styles.mark} data-ready={ready && true}>
              <Icon shape={PLACE_EMBLEMS[place]} />
              {KEPT_IN[place]?.map((target) => (
                <span key={target} className={styles.landing} data-flight-target={target} />
              ))}
              <span aria-hidden className={styles.name}>
                {t(`places.${place}`)}
              </span>
              <VisuallyHidden>
                {t(`places.${place}`)}: {ready ?? t('quiet')}.{' '}
              </VisuallyHidden>
              {next && (
                <Countdown
                  short
                  until={next.at}
                  className={place === soonest ? styles.soonest : styles.later}
                />
              )}
            </span>
          );
        })}
      </span>
    </button>
  );
}
