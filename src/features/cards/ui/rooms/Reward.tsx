import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { vignettes } from '../../art/vignettes';
import type { StageOf } from '../../rules/run/state';
import { cardName } from '../../rules/wording/cardText';
import { CardGrid } from '../card/CardGrid';
import { ActionButton } from '../run/ActionButton';
import { useWords } from '../useWords';
import { Exit } from './Exit';
import { Gains } from './Gains';
import styles from './Offer.module.css';
import { RoomPage } from './RoomPage';

const CARDS_ABREAST = 3;
const GAINS_ABREAST = 2;

export function Reward({ stage }: { readonly stage: StageOf<'reward'> }): ReactNode {
  const { t, lore } = useWords();
  const title = t(stage.gains.length > 0 ? 'reward.victory' : 'reward.gift');
  const isCrowded =
    stage.gains.length > GAINS_ABREAST || stage.gains.some(({ kind }) => kind === 'relic');
  const isLong = stage.cards.length > CARDS_ABREAST;
  const skip = <ActionButton action={{ type: 'skip' }}>{t('reward.skip')}</ActionButton>;
  return (
    <div className={clsx(styles.offer, isCrowded && styles.crowded, isLong && styles.long)}>
      <RoomPage brief title={title} picture={vignettes.victory}>
        <Gains brief gains={stage.gains} />
        <p className={styles.call}>{t('reward.choose')}</p>
      </RoomPage>
      <CardGrid
        spread
        label={t('reward.choose')}
        cards={stage.cards}
        below={(card, index) => (
          <ActionButton
            size="small"
            variant="gold"
            aria-label={`${t('reward.take')}: ${cardName(lore, card)}`}
            action={{ type: 'takeCard', index }}
          >
            {t('reward.take')}
          </ActionButton>
        )}
      />
      {isLong ? <Exit>{skip}</Exit> : skip}
    </div>
  );
}
