import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mineCoinPile } from '@/art/items';
import type { Offer } from '@/platform/portal';
import {
  Button,
  List,
  ListRow,
  Numeral,
  Picture,
  Row,
  Title,
  useToast,
  VisuallyHidden,
} from '@/ui';
import { PAID_PACK_COINS, PAID_PACK_IDS, type PaidPackId } from '../../content/packs';
import type { Till } from '../../portal';
import { Coins } from '../rewards/Coins';
import { Fetched } from './Fetched';

const PILE_SIZES = { coins_purse: 44, coins_chest: 52, coins_hoard: 60 } as const;

interface PaidPackProps {
  readonly pack: PaidPackId;
  readonly offer: Offer;
  readonly till: Till;
}

function PaidPack({ pack, offer, till }: PaidPackProps): ReactNode {
  const { t } = useTranslation('mine');
  const toast = useToast();

  async function buy(): Promise<void> {
    if (!(await till.buy(pack))) toast(t('portal.notBought'));
  }

  const price = (
    <Row gap={1}>
      <img src={offer.currencyPicture} alt="" width={20} height={20} draggable={false} />
      <Numeral>{`${offer.price} ${offer.currency}`}</Numeral>
    </Row>
  );
  return (
    <ListRow
      picture={<Picture drawing={mineCoinPile} size={PILE_SIZES[pack]} />}
      title={t(`portal.${pack}`)}
      note={<Coins amount={PAID_PACK_COINS[pack]} />}
      action={
        <Button variant="gold" size="small" price={price} onClick={() => void buy()}>
          <VisuallyHidden>{t('shop.buy', { coins: PAID_PACK_COINS[pack] })}</VisuallyHidden>
        </Button>
      }
    />
  );
}

/** Only what the portal's catalogue lists is on sale, at its price and in its currency. */
export function PaidPacks({ till }: { readonly till: Till }): ReactNode {
  const { t } = useTranslation('mine');
  return (
    <Fetched fetch={till.offers} failure={t('portal.noPrices')}>
      {(offers) => {
        const rows = PAID_PACK_IDS.flatMap((pack) => {
          const offer = offers.find(({ product }) => product === pack);
          return offer ? [<PaidPack key={pack} pack={pack} offer={offer} till={till} />] : [];
        });
        return (
          rows.length > 0 && (
            <>
              <Title level={3} size="small">
                {t('portal.paidPacks')}
              </Title>
              <List label={t('portal.paidPacks')}>{rows}</List>
            </>
          )
        );
      }}
    </Fetched>
  );
}
