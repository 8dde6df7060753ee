import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { EmptyNote, Icon, Popup, Tabs, Tip } from '@/ui';
import type { Fight } from '../../rules/fight/state';
import { type Piles, pilesOf } from '../../rules/queries/piles';
import { CardGrid } from '../card/CardGrid';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import styles from './PileButtons.module.css';
import { useTable } from './table';

type Pile = keyof Piles;

const ALL_PILES: readonly Pile[] = ['draw', 'discard', 'exhaust', 'deck'];

const ICONS: Readonly<Record<Pile, string>> = {
  draw: ENTRY_ICONS.draw,
  discard: MARKS.replay,
  exhaust: MARKS.exhaust,
  deck: MARKS.book,
};

/** Each pile with its count, and one overlay for them all. Between fights there is only the deck. */
export function PileButtons({ fight }: { readonly fight?: Fight }): ReactNode {
  const { t } = useWords();
  const piles = pilesOf(useTable().run.deck, fight);
  const [opened, open] = useState<Pile>();
  const shown: readonly Pile[] = fight ? ALL_PILES : ['deck'];
  const labelOf = (pile: Pile): string => `${t(`piles.${pile}.name`)}: ${piles[pile].length}`;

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
    <>
      {shown.map((pile) => (
        <Tip key={pile} text={t(`piles.${pile}.name`)}>
          <button
            type="button"
            className={styles.button}
            data-pile={pile}
            aria-label={labelOf(pile)}
            onClick={() => open(pile)}
          >
            <span key={piles[pile].length} className={clsx(styles.stack, styles[pile])}>
              <Icon shape={ICONS[pile]} />
              {piles[pile].length}
            </span>
          </button>
        </Tip>
      ))}
      {opened && (
        <Popup title={t('piles.title')} size="wide" tall onClose={() => open(undefined)}>
          <Tabs label={t('piles.title')} tabs={tabs} value={opened} onChange={open} />
        </Popup>
      )}
    </>
  );
}
