import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { vignettes } from '../../art/vignettes';
import type { StageOf } from '../../rules/run/state';
import { cardName } from '../../rules/wording/cardText';
import { CardGrid } from '../card/CardGrid';
import { ActionButton } from '../run/ActionButton';
import { useWords } from '../useWords';
import { Gains } from './Gains';
import styles from './Offer.module.css';
import { RoomPage } from './RoomPage';

const GAINS_ABREAST = 2;

export function Reward({ stage }: { readonly stage: StageOf<'reward'> }): ReactNode {
  const { t, lore } = useWords();
  const title = t(stage.gains.length > 0 ? 'reward.victory' : 'reward.gift');
  const isCrowded =
    stage.gains.length > GAINS_ABREAST || stage.gains.some(({ kind }) => kind === 'relic');
  return (
    <div className={clsx(styles.offer, isCrowded && styles.crowded)}>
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
    </div>
  );
}
