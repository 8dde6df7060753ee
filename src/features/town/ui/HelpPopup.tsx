import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { entriesOf } from '@/core/collections';
import { HowToPlay, Picture, Popup } from '@/ui';
import { buildingPicture } from '../art/buildingPicture';

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('town');
  const steps = entriesOf({
    produce: resourceDrawings.wood,
    build: buildingPicture('houses', 1),
    people: resourceDrawings.people,
    recruit: troopDrawings.infantry,
    hunger: resourceDrawings.food,
  }).map(([step, drawing]) => ({
    picture: <Picture drawing={drawing} size={52} />,
    text: t(`help.${step}`),
  }));
  return (
    <Popup title={t('help.title')} onClose={onClose}>
      <HowToPlay steps={steps} />
    </Popup>
  );
}
