import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture, Stack } from '@/ui';
import { lantern } from '../../../art/tackle/lights';
import { lures } from '../../../art/tackle/lures';
import { rods } from '../../../art/tackle/rods';
import { LANTERN_PRICE, LURE_PARTS, ROD_PARTS } from '../../../content/gear';
import { lureOffers, rodOffers } from '../../../rules/queries/gear';
import { useFishingState } from '../../context';
import { ShopButton } from '../ShopButton';
import { Card, CardHead, Cards, Done } from '../Card';
import { Coins } from '../../Coins';
import styles from '../Shop.module.css';
import { GearShelf } from './GearShelf';

function Lantern(): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const isOwned = useFishingState((state) => state.lantern);
  const buy = (
    <ShopButton
      variant="gold"
      action={{ type: 'buyLantern' }}
      price={<Coins amount={LANTERN_PRICE} />}
    >
      {t('buy')}
    </ShopButton>
  );
  return (
    <Cards>
      <Card label={t('fishing:parts.lantern')}>
        <CardHead
          picture={<Picture drawing={lantern} />}
          title={t('fishing:parts.lantern')}
          note={t('gear.lantern')}
          action={isOwned ? <Done>{t('gear.owned')}</Done> : buy}
        />
      </Card>
    </Cards>
  );
}

export function GearTab(): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const state = useFishingState((whole) => whole);
  // Once bought it moves to the end, but not from under the buyer's finger.
  const [hadLantern] = useState(state.lantern);
  return (
    <Stack>
      {!hadLantern && <Lantern />}
      <div className={styles.columns}>
        <GearShelf
          title={t('gear.rods')}
          offers={rodOffers(state)}
          stats={ROD_PARTS}
          drawings={rods}
          nameOf={(rod) => t(`fishing:rods.${rod}`)}
        />
        <GearShelf
          title={t('gear.lures')}
          offers={lureOffers(state)}
          stats={[...LURE_PARTS, 'special']}
          drawings={lures}
          nameOf={(lure) => t(`fishing:lures.${lure}`)}
        />
      </div>
      {hadLantern && <Lantern />}
    </Stack>
  );
}
