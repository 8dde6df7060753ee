import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '@/core/collections';
import { Button, Glyph, sounds } from '@/ui';
import { BundleList, itemsIn } from '@/ui/items';
import type { Letter } from '../rules/state';
import { useMail } from './context';
import styles from './Parcel.module.css';

export function Parcel({ letter }: { readonly letter: Letter }): ReactNode {
  const { id, items, claimed } = letter;
  const { t } = useTranslation('mail');
  const { dispatch } = useMail();
  const total = sum(Object.values(items));
  if (total === 0) return null;

  const shown = sum(itemsIn(items).map(({ count }) => count));
  return (
    <>
      <div className={styles.parcel}>
        <BundleList items={items} label={t('attached')} />
        {shown < total && <p className={styles.note}>{t('strangeItems')}</p>}
      </div>
      <div className={styles.receipt} aria-live="polite">
        {claimed ? (
          <span className={styles.stamp}>
            <Glyph name="check" /> {t('claimed')}
          </span>
        ) : (
          <Button
            variant="primary"
            sound={sounds.reward}
            onClick={() => dispatch({ type: 'claim', id })}
          >
            {t('claim')}
          </Button>
        )}
      </div>
    </>
  );
}
