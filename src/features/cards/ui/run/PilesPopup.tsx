import type { ReactNode } from 'react';
import { EmptyNote, Popup, Tabs } from '@/ui';
import type { Piles } from '../../rules/queries/piles';
import { CardGrid } from '../card/CardGrid';
import { useWords } from '../useWords';
import styles from './PilesPopup.module.css';

export type Pile = keyof Piles;

interface PilesPopupProps {
  readonly piles: Piles;
  readonly shown: readonly Pile[];
  readonly opened: Pile;
  readonly labelOf: (pile: Pile) => string;
  readonly onOpen: (pile: Pile | undefined) => void;
}

export function PilesPopup({ piles, shown, opened, labelOf, onOpen }: PilesPopupProps): ReactNode {
  const { t } = useWords();
  const tabs = shown.map((pile) => ({
    id: pile,
    label: labelOf(pile),
    content: (
      <>
        <p>{t(`piles.${pile}.about`)}</p>
        {piles[pile].length === 0 && <EmptyNote>{t('piles.empty')}</EmptyNote>}
        <CardGrid label={t(`piles.${pile}.name`)} cards={piles[pile]} />
      </>
    ),
  }));

  return (
    <Popup title={t('piles.title')} size="wide" tall onClose={() => onOpen(undefined)}>
      <div className={styles.piles}>
        <Tabs label={t('piles.title')} tabs={tabs} value={opened} onChange={onOpen} />
      </div>
    </Popup>
  );
}
