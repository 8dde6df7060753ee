import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Drawing } from '@/art/kit';
import { Note, Picture, Stack, VisuallyHidden } from '@/ui';
import { ItemAmount } from '@/ui/items';
import { boats } from '../../art/tackle/boats';
import { bobbers } from '../../art/tackle/bobbers';
import { BOAT_IDS, BOBBER_IDS, SKIN_PRICES, type SkinId } from '../../content/skins';
import { boatOf, bobberOf } from '../../rules/queries/looks';
import { useFishingState } from '../context';
import { ShopButton } from './ShopButton';
import { Card, Cards, Done, Shelf } from './Card';
import { Coins } from '../Coins';
import styles from './Shop.module.css';

interface SkinCardProps {
  readonly skin: SkinId;
  readonly drawing: Drawing;
  readonly size: number;
}

function SkinButton({ skin }: { readonly skin: SkinId }): ReactNode {
  const { t } = useTranslation('shop');
  const isOwned = useFishingState((state) => state.skins.includes(skin));
  const { currency, amount } = SKIN_PRICES[skin];
  if (isOwned)
    return <ShopButton action={{ type: 'wearSkin', skin }}>{t('skins.wear')}</ShopButton>;
  return (
    <ShopButton variant="gold" action={{ type: 'buySkin', skin }}>
      <VisuallyHidden>{t('buy')}</VisuallyHidden>
      {currency === 'gems' ? <ItemAmount item="gems" count={amount} /> : <Coins amount={amount} />}
    </ShopButton>
  );
}

function SkinCard({ skin, drawing, size }: SkinCardProps): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const isWorn = useFishingState((state) => boatOf(state) === skin || bobberOf(state) === skin);
  const name = t(`fishing:skins.${skin}`);
  const { y, height } = drawing.bounds;
  const pond = { backgroundSize: `100% ${(-100 * y) / height}%` };
  return (
    <Card label={name} highlighted={isWorn} className={styles.skin}>
      <div className={styles.pond} style={pond}>
        <Picture drawing={drawing} size={size} />
      </div>
      <b>{name}</b>
      <div className={styles.foot}>
        {isWorn ? <Done>{t('skins.worn')}</Done> : <SkinButton skin={skin} />}
      </div>
    </Card>
  );
}

export function SkinsTab(): ReactNode {
  const { t } = useTranslation('shop');
  return (
    <Stack>
      <Shelf title={t('skins.boats')}>
        <Cards narrow>
          {BOAT_IDS.map((skin) => (
            <SkinCard key={skin} skin={skin} drawing={boats[skin]} size={170} />
          ))}
        </Cards>
      </Shelf>
      <Shelf title={t('skins.bobbers')}>
        <Cards narrow>
          {BOBBER_IDS.map((skin) => (
            <SkinCard key={skin} skin={skin} drawing={bobbers[skin]} size={72} />
          ))}
        </Cards>
      </Shelf>
      <Note>{t('skins.note')}</Note>
    </Stack>
  );
}
