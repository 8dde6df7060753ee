import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnnounce } from '@/ui';
import { paths } from '../paths';
import { PLACES } from './useStatus';

/** Names the new place to a screen reader, which notices no change of screen by itself. */
export function useArrivalCall(path: string): void {
  const { t } = useTranslation('guide');
  const announce = useAnnounce();
  const place = PLACES.find((candidate) => paths[candidate] === path);
  const lastPlace = useRef(place);
  useEffect(() => {
    if (place && place !== lastPlace.current)
      announce(t('arrived', { place: t(`places.${place}`) }));
    lastPlace.current = place;
  }, [place, announce, t]);
}
