import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture, Stack } from '@/ui';
import { lantern } from '../../../art/tackle/lights';
import { lures } from '../../../art/tackle/lures';
import { rods } from '../../../art/tackle/rods';
import { LANTERN_PRICE, LURE_PARTS, ROD_PARTS } from '../../../content/gear';
import { effectiveLure, effectiveRod, lureOf, rodOf } from '../../../rules/gear';
import { lureOffers, rodOffers } from '../../../rules/queries/gear';
import { useFishingState } from '../../context';
import { ShopButton } from '../ShopButton';
import { Card, CardHead, Cards, Done, Shelf } from '../Card';
import { Coins } from '../../Coins';
import styles from '../Shop.module.css';
import { GearCard } from './GearCard';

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
  const rodInUse = effectiveRod(state, rodOf(state));
  const lureInUse = effectiveLure(state, lureOf(state));
  return (
    <Stack>
      {!hadLantern && <Lantern />}
      <div className={styles.columns}>
        <Shelf title={t('gear.rods')}>
          <Cards>
            {rodOffers(state).map((rod) => (
              <GearCard
                key={rod.id}
                offer={rod}
                name={t(`fishing:rods.${rod.id}`)}
                drawing={rods[rod.id]}
                changes={ROD_PARTS.map((part) => ({
                  label: t(`fishing:parts.${part}`),
                  before: rodInUse[part],
                  after: rod.stats[part],
                }))}
              />
            ))}
          </Cards>
        </Shelf>
        <Shelf title={t('gear.lures')}>
          <Cards>
            {lureOffers(state).map((lure) => (
              <GearCard
                key={lure.id}
                offer={lure}
                name={t(`fishing:lures.${lure.id}`)}
                drawing={lures[lure.id]}
                changes={[...LURE_PARTS, 'special' as const].map((part) => ({
                  label: part === 'special' ? t('gear.special') : t(`fishing:parts.${part}`),
                  before: lureInUse[part],
                  after: lure.stats[part],
                }))}
              />
            ))}
          </Cards>
        </Shelf>
      </div>
      {hadLantern && <Lantern />}
    </Stack>
  );
}
