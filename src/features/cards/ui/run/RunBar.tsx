import type { ReactNode } from 'react';
import { Icon, Numeral, Plaque, VisuallyHidden } from '@/ui';
import { ENTRY_ICONS } from '../icons/entries';
import { useWords } from '../useWords';
import { PileButtons } from './PileButtons';
import { RelicsButton } from './RelicsButton';
import styles from './RunBar.module.css';
import { Silver } from './Silver';
import { useTable } from './table';

export function RunBar({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { t } = useWords();
  const { hp, maxHp, money } = useTable().run;
  return (
    <div className={styles.bar}>
      {tools}
      <Plaque padding="tight" className={styles.purse}>
        <span key={hp} className={styles.hp}>
          <Icon shape={ENTRY_ICONS.heal} />
          <VisuallyHidden>{t('hpOf', { hp, maxHp })}</VisuallyHidden>
          <Numeral aria-hidden>
            {hp}/{maxHp}
          </Numeral>
        </span>
        <Silver key={`silver${money}`} amount={money} />
      </Plaque>
      <PileButtons />
      <RelicsButton />
    </div>
  );
}
