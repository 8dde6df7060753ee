import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Numeral, useFormat } from '@/ui';
import { ItemPicture } from '@/ui/items';
import { type ChestId, chests } from '../content/chests';
import { oddsOf } from '../rules/chests';
import styles from './ChestOdds.module.css';

export function ChestOdds({ chest }: { readonly chest: ChestId }): ReactNode {
  const { t } = useTranslation('inventory');
  const format = useFormat();
  const captionId = useId();
  return (
    <div className={styles.odds}>
      <p id={captionId} className={styles.caption}>
        {t('chest.odds', { count: chests[chest].draws })}
      </p>
      <ul className={styles.prizes} aria-labelledby={captionId}>
        {oddsOf(chest).map(({ item, least, most, chance }) => (
          <li key={item} className={styles.prize}>
            <ItemPicture item={item} size={32} named />
            <span className={styles.figures}>
              <Numeral>{format.percent(chance)}</Numeral>{' '}
              <Numeral className={styles.amount}>
                {least === most ? `×${least}` : `${least}–${most}`}
              </Numeral>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
