import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { entriesOf } from '@/core/collections';
import { HowToPlay } from '@/ui';
import { buildingPicture } from '../art/buildingPicture';

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('town');
  const steps = entriesOf({
    produce: resourceDrawings.wood,
    build: buildingPicture('houses', 1),
    people: resourceDrawings.people,
    recruit: troopDrawings.infantry,
    hunger: resourceDrawings.food,
  }).map(([step, picture]) => ({ picture, text: t(`help.${step}`) }));
  return <HowToPlay title={t('help.title')} steps={steps} onClose={onClose} />;
}
