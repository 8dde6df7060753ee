import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { entriesOf } from '@/core/collections';
import { HowToPlay } from '@/ui';
import { targetPicture } from '../../art/targetPicture';
import { vignettes } from '../../art/vignettes';

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('world');
  const steps = entriesOf({
    march: targetPicture({ kind: 'camp', level: 1 }),
    battle: troopDrawings.infantry,
    types: troopDrawings.cavalry,
    hunger: resourceDrawings.food,
    points: targetPicture({ kind: 'rift', level: 1 }),
    neighbours: targetPicture({ kind: 'town', level: 2 }),
    castle: targetPicture({ kind: 'castle', level: 1 }),
    controls: vignettes.voivode,
  }).map(([step, picture]) => ({ picture, text: t(`help.${step}`) }));
  return <HowToPlay title={t('help.title')} steps={steps} onClose={onClose} />;
}
