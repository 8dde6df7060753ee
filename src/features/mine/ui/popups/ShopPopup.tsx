import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mineCoin, mineCoinPile } from '@/art/items';
import { List, ListRow, Picture, Popup, Row, Stack, VisuallyHidden } from '@/ui';
import { Provenance } from '@/ui/currencies';
import { ItemAmount } from '@/ui/items';
import { DAILY_PACK_COINS, GEM_PACK_IDS, GEM_PACKS } from '../../content/packs';
import { coinsOf } from '../../rules/queries/progress';
import { ActionButton } from '../ActionButton';
import { useMineState } from '../context';
import { AdPack } from '../portal/AdPack';
import { useMinePortal } from '../portal/context';
import { PaidPacks } from '../portal/PaidPacks';
import { Coins } from '../rewards/Coins';
import styles from './ShopPopup.module.css';

const PILE_SIZES = { pouch: 40, casket: 48, cartload: 56 } as const;

interface ShopPopupProps {
  readonly gems: number;
  readonly onClose: () => void;
}

export function ShopPopup({ gems, onClose }: ShopPopupProps): ReactNode {
  const { t } = useTranslation('mine');
  const coins = useMineState(coinsOf);
  const portal = useMinePortal();
  return (
    <Popup title={t('shop.title')} onClose={onClose}>
      <Stack className={styles.shop}>
        <Row justify="center" gap={4}>
          {t('shop.owned')}
          <Coins amount={coins} />
          <ItemAmount item="gems" count={gems} />
        </Row>
        <List>
          <ListRow
            highlighted
            picture={<Picture drawing={mineCoin} size={44} />}
            title={t('shop.daily')}
            note={<Coins amount={DAILY_PACK_COINS} />}
            action={
              <ActionButton
                variant="primary"
                className={styles.offer}
                size="small"
                action={{ type: 'claimDailyPack' }}
              >
                {t('shop.take')}
              </ActionButton>
            }
          />
          {portal && <AdPack ads={portal.ads} />}
          {GEM_PACK_IDS.map((pack) => (
            <ListRow
              key={pack}
              picture={<Picture drawing={mineCoinPile} size={PILE_SIZES[pack]} />}
              title={t(`shop.${pack}`)}
              note={<Coins amount={GEM_PACKS[pack].coins} />}
              action={
                <ActionButton
                  variant="gold"
                  className={styles.offer}
                  size="small"
                  action={{ type: 'buyPack', pack }}
                  price={<ItemAmount item="gems" count={GEM_PACKS[pack].gems} />}
                >
                  <VisuallyHidden>{t('shop.buy', { coins: GEM_PACKS[pack].coins })}</VisuallyHidden>
                </ActionButton>
              }
            />
          ))}
        </List>
        {portal && <PaidPacks till={portal.till} />}
        <Provenance of="mineCoins" named />
        <Provenance of="gems" named />
        <p>{t('shop.note')}</p>
      </Stack>
    </Popup>
  );
}
