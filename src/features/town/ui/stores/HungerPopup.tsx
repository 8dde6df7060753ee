import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings } from '@/art/realm';
import { Button, Countdown, Facts, Note, Popup } from '@/ui';
import { Subject, useRealmText } from '@/ui/realm';
import { useLive } from '@/ui/services';
import type { BuildingId } from '../../content/buildings';
import { useTown } from '../context';

const REMEDIES = ['farm', 'market'] as const;

interface HungerPopupProps {
  readonly onOpen: (building: BuildingId) => void;
  readonly onGoFishing: () => void;
  readonly onClose: () => void;
}

export function HungerPopup({ onOpen, onGoFishing, onClose }: HungerPopupProps): ReactNode {
  const { t } = useTranslation('town');
  const { perHour } = useRealmText();
  const town = useTown();
  const hunger = useLive(town.hunger);
  const { eaten } = useLive(town.people);
  const { produced, bonus } = useLive(() => town.stocks().food);
  return (
    <Popup
      title={t('hunger.title')}
      size="small"
      onClose={onClose}
      footerAside
      footer={
        <>
          <Button size="small" onClick={onGoFishing}>
            {t('places.fishing')}
          </Button>
          {REMEDIES.map((building) => (
            <Button key={building} size="small" onClick={() => onOpen(building)}>
              {t(`buildings.${building}.name`)}
            </Button>
          ))}
        </>
      }
    >
      <Subject drawing={resourceDrawings.food} heading={t(`hunger.${hunger.kind}`)}>
        {hunger.kind === 'looming' && <Countdown until={hunger.startsAt} />}
        <Note>{t('hunger.about')}</Note>
      </Subject>
      <Facts
        rows={[
          { label: t('hunger.grown'), value: perHour(produced + bonus) },
          { label: t('hunger.civilians'), value: perHour(-eaten.civilians) },
          { label: t('hunger.soldiers'), value: perHour(-eaten.soldiers) },
        ]}
      />
      <p>{t('hunger.remedies')}</p>
    </Popup>
  );
}
