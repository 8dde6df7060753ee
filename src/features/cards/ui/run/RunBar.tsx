import type { ReactNode } from 'react';
import { Icon, Numeral, plaqueLook, usePress, VisuallyHidden } from '@/ui';
import { useProvenance } from '@/ui/currencies';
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
  const [explainSilver, explanation] = useProvenance('silver');
  const press = usePress({ onClick: explainSilver });
  return (
    <div className={styles.bar}>
      {tools}
      <button type="button" {...plaqueLook('cream', styles.purse)} onClick={press}>
        <span key={hp} className={styles.hp}>
          <Icon shape={ENTRY_ICONS.heal} />
          <VisuallyHidden>{t('hpOf', { hp, maxHp })}</VisuallyHidden>
          <Numeral aria-hidden>
            {hp}/{maxHp}
          </Numeral>
        </span>
        <Silver key={`silver${money}`} amount={money} />
      </button>
      {explanation}
      <PileButtons />
      <RelicsButton />
    </div>
  );
}
