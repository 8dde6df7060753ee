import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '@/features/tale/content/errands';
import { Button, capitalised, Icon, ListRow } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';

interface PlaceRowProps {
  readonly place: Place;
  readonly ready: string | undefined;
  readonly onGo: (place: Place) => void;
  readonly children: ReactNode;
}

export function PlaceRow({ place, ready, onGo, children }: PlaceRowProps): ReactNode {
  const { t } = useTranslation('guide');
  const name = t(`places.${place}`);
  return (
    <ListRow
      highlighted={ready !== undefined}
      picture={<Icon shape={PLACE_EMBLEMS[place]} />}
      title={name}
      note={ready && capitalised(ready)}
      action={
        <Button size="small" aria-label={`${t('visit')}: ${name}`} onClick={() => onGo(place)}>
          {t('visit')}
        </Button>
      }
    >
      {children}
    </ListRow>
  );
}
