import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { deferred, Icon, Tip } from '@/ui';
import type { Fight } from '../../rules/fight/state';
import { pilesOf } from '../../rules/queries/piles';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import styles from './PileButtons.module.css';
import type { Pile } from './PilesPopup';
import { useTable } from './table';

const PilesPopup = deferred(async () => (await import('./PilesPopup')).PilesPopup);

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
        <PilesPopup piles={piles} shown={shown} opened={opened} labelOf={labelOf} onOpen={open} />
      )}
    </>
  );
}
