import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOneOf } from '@/core/collections';
import type { ItemId } from '@/core/items';
import { Title } from '@/ui';
import { type Amount, ItemPicture, useItemText } from '@/ui/items';
import { CHEST_IDS } from '../content/chests';
import { DEPOSIT_IDS } from '../content/safe';
import { SUPPLY_IDS } from '../content/supplies';
import type { Place } from '../content/uses';
import { ChestOdds } from './ChestOdds';
import styles from './ItemDetails.module.css';
import { OpenChestButton } from './OpenChestButton';
import { SafeFacts } from './SafeFacts';
import { SendToTown } from './SendToTown';
import { ToChestButton } from './ToChestButton';
import { WhereUsed } from './WhereUsed';

interface ItemDetailsProps extends Amount {
  readonly onChoose: (item: ItemId) => void;
  readonly onGo: (place: Place) => void;
}

function ItemUse({ item, count, onChoose, onGo }: ItemDetailsProps): ReactNode {
  const { t } = useTranslation('inventory');
  const ways = <WhereUsed item={item} onGo={onGo} />;
  if (isOneOf(SUPPLY_IDS, item)) return <SendToTown item={item} count={count} />;
  if (item === 'key') return <ToChestButton onChoose={onChoose} otherwise={ways} />;
  if (!isOneOf(CHEST_IDS, item)) return ways;
  return (
    <OpenChestButton chest={item} variant="primary">
      {t('chest.open')}
    </OpenChestButton>
  );
}

export function ItemDetails(props: ItemDetailsProps): ReactNode {
  const { item, count } = props;
  const { t } = useTranslation('inventory');
  const { name } = useItemText();
  const crowded = isOneOf(CHEST_IDS, item);
  return (
    <div className={styles.details}>
      <header key={item} className={clsx(styles.heading, crowded && styles.crowded)}>
        <ItemPicture item={item} size={crowded ? 64 : 96} />
        <div>
          <Title level={3} size="small">
            {name(item)}
          </Title>
          <p>{t(`about.${item}`)}</p>
        </div>
      </header>
      {isOneOf(CHEST_IDS, item) && <ChestOdds chest={item} />}
      {isOneOf(DEPOSIT_IDS, item) && <SafeFacts deposit={item} count={count} />}
      <div className={styles.inReach}>
        <ItemUse {...props} />
      </div>
    </div>
  );
}
