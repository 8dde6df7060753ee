import type { ReactNode } from 'react';
import { List, ListRow, Plaque } from '@/ui';
import { vignettes } from '../../art/vignettes';
import { cardsFitFor } from '../../rules/run/cardWork';
import { cardPrice, relicPrice, removalPrice } from '../../rules/run/prices';
import type { StageOf } from '../../rules/run/state';
import { cardName } from '../../rules/wording/cardText';
import { CardGrid } from '../card/CardGrid';
import { MARKS } from '../icons/marks';
import { ActionButton } from '../run/ActionButton';
import { Medallion } from '../run/Medallion';
import { RelicRow } from '../run/RelicRow';
import { Silver } from '../run/Silver';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { CardPicker } from './CardPicker';
import styles from './Offer.module.css';
import { RoomPage } from './RoomPage';

export function Merchant({ stage }: { readonly stage: StageOf<'merchant'> }): ReactNode {
  const { t, lore } = useWords();
  const { run } = useTable();

  const buyRelic = (
    <ActionButton
      variant="gold"
      price={<Silver amount={relicPrice(run)} />}
      action={{ type: 'buyRelic' }}
    >
      {t('merchant.buy')}
    </ActionButton>
  );
  const remove = (
    <CardPicker
      label={t('pick.remove')}
      cards={cardsFitFor(run, 'remove')}
      actionFor={(copy) => ({ type: 'removeCard', copy })}
      price={<Silver amount={removalPrice(run)} />}
    />
  );

  return (
    <div className={styles.shop}>
      <RoomPage
        brief
        title={t('rooms.merchant.name')}
        picture={vignettes.merchant}
        story={t('merchant.story')}
      />
      <CardGrid
        spread
        label={t('merchant.wares')}
        cards={stage.cards}
        gone={t('merchant.sold')}
        below={(card, index) => (
          <ActionButton
            size="small"
            variant="gold"
            aria-label={t('merchant.buyCard', {
              card: cardName(lore, card),
              price: cardPrice(run, card),
            })}
            action={{ type: 'buyCard', index }}
          >
            <Silver amount={cardPrice(run, card)} />
          </ActionButton>
        )}
      />
      <Plaque className={styles.services}>
        <List>
          {stage.relic !== null && <RelicRow id={stage.relic} action={buyRelic} />}
          <ListRow
            picture={<Medallion shape={MARKS.remove} />}
            title={t('merchant.removal')}
            action={stage.hasRemoved ? t('merchant.removed') : remove}
          />
        </List>
      </Plaque>
    </div>
  );
}
