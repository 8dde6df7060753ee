import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts, Note, Picture, Title } from '@/ui';
import { waterPictures } from '../../art/waterPictures';
import { WATER_IDS, type WaterId, WATERS } from '../../content/waters';
import { diaryPage } from '../../rules/queries/diary';
import { meanCatch, waterOf } from '../../rules/waters';
import { useFishing, useFishingState } from '../context';
import { ShopButton } from './ShopButton';
import { Card, Cards, Done } from './Card';
import { Coins } from '../Coins';
import styles from './Shop.module.css';

interface LocationsTabProps {
  readonly onTravel: () => void;
}

function WaterCard({
  water,
  onTravel,
}: LocationsTabProps & { readonly water: WaterId }): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const { dispatch } = useFishing();
  const state = useFishingState((whole) => whole);
  const { price, twist } = WATERS[water];
  const { found, species } = diaryPage(state, water);
  const name = t(`fishing:waters.${water}`);
  const isHere = waterOf(state) === water;

  function setSail(): void {
    if (dispatch({ type: 'travel', water }).ok) onTravel();
  }

  const button = state.waters.includes(water) ? (
    <ShopButton variant="secondary" action={{ type: 'travel', water }} onDone={onTravel}>
      {t('locations.travel')}
    </ShopButton>
  ) : (
    <ShopButton
      variant="gold"
      action={{ type: 'unlockWater', water }}
      price={<Coins amount={price} />}
      onDone={setSail}
    >
      {t('locations.unlock')}
    </ShopButton>
  );
  return (
    <Card label={name} highlighted={isHere}>
      <Picture drawing={waterPictures[water]} size={340} className={styles.postcard} />
      <Title level={3} size="small">
        {name}
      </Title>
      <Note>{t(`fishing:twists.${twist}`)}</Note>
      <Facts
        rows={[
          {
            label: t('locations.day'),
            value: <Coins amount={Math.round(meanCatch(water, 'day'))} />,
          },
          {
            label: t('locations.night'),
            value: <Coins amount={Math.round(meanCatch(water, 'night'))} />,
          },
          { label: t('diary.found'), value: t('outOf', { value: found, max: species.length }) },
        ]}
      />
      <div className={styles.foot}>{isHere ? <Done>{t('locations.here')}</Done> : button}</div>
    </Card>
  );
}

export function LocationsTab({ onTravel }: LocationsTabProps): ReactNode {
  return (
    <Cards>
      {WATER_IDS.map((water) => (
        <WaterCard key={water} water={water} onTravel={onTravel} />
      ))}
    </Cards>
  );
}
