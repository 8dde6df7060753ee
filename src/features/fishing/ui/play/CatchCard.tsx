import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  Button,
  type Fact,
  Facts,
  Picture,
  Plaque,
  Popup,
  Row,
  Stack,
  type Tone,
  useFlight,
  useFormat,
  useKeyDown,
} from '@/ui';
import { fishingCoin } from '../../art/coin';
import { fishPicture } from '../../art/fishPicture';
import { BOSS_PAY } from '../../content/bosses';
import type { Rarity } from '../../content/species';
import { VARIANTS } from '../../content/variants';
import { isAquariumFull } from '../../rules/aquarium';
import { type Fish, isBoss, rarityOf } from '../../rules/fish';
import type { FishingState } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { useFishingState } from '../context';
import { useWording } from '../useWording';
import styles from './CatchCard.module.css';
import { DoubleOffer } from './DoubleOffer';

const RARITY_TONES: Readonly<Record<Rarity, Tone>> = {
  common: 'sand',
  uncommon: 'fir',
  rare: 'blue',
  epic: 'plum',
  legendary: 'red',
};
const FLYING_COINS = 6;

function Tags({ fish: { species, variant } }: { readonly fish: Fish }): ReactNode {
  const { t } = useTranslation('fishing');
  const rarity = rarityOf(species);
  const name = t(`variants.${variant}`);
  return (
    <Row wrap justify="center" gap={1} className={styles.tags}>
      <Plaque tone={RARITY_TONES[rarity]} padding="tight">
        {isBoss(species) ? t('card.boss', { factor: BOSS_PAY }) : t(`rarities.${rarity}`)}
      </Plaque>
      <Plaque tone={variant === 'plain' ? 'paper' : 'gold'} padding="tight">
        {variant === 'plain' ? name : t('card.variant', { name, factor: VARIANTS[variant].worth })}
      </Plaque>
    </Row>
  );
}

interface CatchCardProps {
  readonly fish: Fish;
  readonly card: NonNullable<FishingState['card']>;
  readonly onMakeRoom: () => void;
  readonly onClose: () => void;
}

export function CatchCard({ fish, card, onMakeRoom, onClose }: CatchCardProps): ReactNode {
  const { t } = useTranslation('fishing');
  const wording = useWording();
  const format = useFormat();
  const fly = useFlight();
  const portrait = useRef<HTMLDivElement>(null);
  const needsRoom = useFishingState(isAquariumFull) && !card.kept;
  const isRecord = fish.kg > card.formerBestKg;
  const best = wording.kg(Math.max(fish.kg, card.formerBestKg));
  const record =
    isRecord && card.formerBestKg > 0
      ? { value: format.number(card.formerBestKg), next: best }
      : { value: best };
  const times = card.doubled ? 2 : 1;
  const coin = <Picture drawing={fishingCoin} size={22} />;
  const facts: Fact[] = [
    { label: t('card.weight'), value: wording.kg(fish.kg) },
    { label: t('card.record'), ...record },
    { label: t('card.price'), icon: coin, value: format.number((card.price + card.bonus) * times) },
    ...(card.bonus > 0
      ? [{ label: t('card.bonus'), value: format.number(card.bonus * times) }]
      : []),
  ];

  function take(): void {
    if (portrait.current)
      fly({
        from: portrait.current,
        to: 'fishingCoins',
        picture: fishingCoin,
        count: FLYING_COINS,
      });
    onClose();
  }

  // Space plays the whole game, so it takes the catch too, unless a button has the focus.
  useKeyDown(({ code, repeat, target }) => {
    if (code === 'Space' && !repeat && !(target instanceof HTMLButtonElement)) take();
  });

  return (
    <Popup
      title={wording.fish(fish.species)}
      onClose={take}
      footerAside
      footer={
        <>
          <div className={styles.offers}>
            {needsRoom ? (
              <Button size="small" onClick={onMakeRoom}>
                {t('card.makeRoom')}
              </Button>
            ) : (
              <ActionButton size="small" action={{ type: 'keepCatch' }}>
                {t('card.keep')}
              </ActionButton>
            )}
            <DoubleOffer />
          </div>
          <Button variant="primary" size="large" onClick={take}>
            {t('card.take')}
          </Button>
        </>
      }
    >
      <div className={styles.card}>
        <div ref={portrait} className={styles.portrait}>
          <Picture
            drawing={fishPicture(fish.species, fish.variant)}
            size={220}
            className={styles.fish}
          />
          {isRecord && (
            <Plaque tone="red" padding="tight" className={styles.news}>
              {t(card.formerBestKg === 0 ? 'card.new' : 'card.newRecord')}
            </Plaque>
          )}
        </div>
        <Stack gap={2}>
          <Tags fish={fish} />
          <Facts rows={facts} />
        </Stack>
      </div>
    </Popup>
  );
}
