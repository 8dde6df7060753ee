import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { ItemId } from '@/core/items';
import { Button } from '@/ui';
import { usedIn } from '../content/uses';
import styles from './ItemDetails.module.css';

interface WhereUsedProps {
  readonly item: ItemId;
  readonly link: string | undefined;
  readonly onLeave: () => void;
}

/** The way to where an item is used, or a word that it has no use yet. */
export function WhereUsed({ item, link, onLeave }: WhereUsedProps): ReactNode {
  const { t } = useTranslation('inventory');
  const [location, navigate] = useLocation();
  const place = usedIn[item];
  if (place === 'knapsack') return null;
  if (link === undefined) {
    return place !== 'mine' && <p className={styles.keeps}>{t(`keeps.${place}`)}</p>;
  }

  const go = (): void => {
    onLeave();
    if (link !== location) navigate(link);
  };
  return (
    <Button variant="primary" onClick={go}>
      {t(`goTo.${place}`)}
    </Button>
  );
}
