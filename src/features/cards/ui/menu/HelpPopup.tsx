import type { ReactNode } from 'react';
import { entriesOf } from '@/core/collections';
import { HowToPlay } from '@/ui';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import { Medallion } from '../run/Medallion';
import { useWords } from '../useWords';

const ICONS = {
  time: MARKS.cast,
  delay: MARKS.delay,
  ties: MARKS.parry,
  block: ENTRY_ICONS.block,
  hand: ENTRY_ICONS.draw,
  controls: MARKS.play,
  road: MARKS.map,
};

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useWords();
  const steps = entriesOf(ICONS).map(([step, icon]) => ({
    picture: <Medallion shape={icon} />,
    text: t(`help.${step}`),
  }));
  return <HowToPlay title={t('help.title')} steps={steps} onClose={onClose} />;
}
