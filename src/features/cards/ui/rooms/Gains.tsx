import type { ReactNode } from 'react';
import { List, Plaque, Row } from '@/ui';
import type { Gain } from '../../rules/run/state';
import { gainText, isCurse } from '../../rules/wording/roadText';
import { CardGrid } from '../card/CardGrid';
import { RelicRow } from '../run/RelicRow';
import { useWords } from '../useWords';

const isLoss = (gain: Gain): boolean =>
  'amount' in gain ? gain.amount < 0 : gain.kind === 'removed' || isCurse(gain);

interface GainsProps {
  readonly gains: readonly Gain[];
  /** Only names the cards, which would be mistaken for those on offer below. */
  readonly brief?: boolean;
}

/** What a room has given or taken. */
export function Gains({ gains, brief }: GainsProps): ReactNode {
  const { t, lore } = useWords();
  const relics = gains.filter((gain) => gain.kind === 'relic');
  const cards = gains.flatMap((gain) => ('card' in gain ? [gain.card] : []));
  return (
    <>
      <Row wrap justify="center">
        {gains
          .filter(({ kind }) => kind !== 'relic')
          .map((gain, index) => (
            <Plaque key={index} as="span" padding="tight" tone={isLoss(gain) ? 'plum' : 'fir'}>
              <strong>{gainText(lore, gain)}</strong>
            </Plaque>
          ))}
      </Row>
      {relics.length > 0 && (
        <List label={t('relics')}>
          {relics.map(({ relic }) => (
            <RelicRow key={relic} id={relic} />
          ))}
        </List>
      )}
      {!brief && cards.length > 0 && (
        <div data-gained-cards>
          <CardGrid spread label={t('piles.title')} cards={cards} />
        </div>
      )}
    </>
  );
}
