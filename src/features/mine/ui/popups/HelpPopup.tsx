import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemDrawings, mineCoin, mineCoinPile } from '@/art/items';
import { entriesOf } from '@/core/collections';
import { HowToPlay } from '@/ui';
import { objectDrawings } from '../../art/objectDrawings';
import { minerPortrait } from '../../art/portraits';

const PICTURES = {
  dig: objectDrawings.copper,
  collect: mineCoin,
  crew: minerPortrait(0),
  plan: objectDrawings.chest,
  tools: itemDrawings.tnt,
  vein: objectDrawings.coinVein,
  season: mineCoinPile,
  controls: objectDrawings.lantern,
};

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('mine');
  const steps = entriesOf(PICTURES).map(([step, picture]) => ({
    picture,
    text: t(`help.${step}`),
  }));
  return <HowToPlay title={t('help.title')} steps={steps} onClose={onClose} />;
}
