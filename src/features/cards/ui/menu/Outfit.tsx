import { type ReactNode, useState } from 'react';
import anvil from '~icons/game-icons/anvil';
import { Button, Icon, Popup, Row } from '@/ui';
import { ItemAmount } from '@/ui/items';
import { useLive } from '@/ui/services';
import { type CardId, isCardId } from '../../content/cards/catalog';
import { HEROES } from '../../content/heroes';
import type { HeroId } from '../../content/ids';
import { sampleOf } from '../../rules/copies';
import { cardsFor, COPY_ITEMS, type CopyItem, copyItemFor } from '../../rules/copyItems';
import { cardName } from '../../rules/wording/cardText';
import { CardGrid } from '../card/CardGrid';
import { useCards } from '../context';
import { useWords } from '../useWords';
import styles from './ForestEdge.module.css';

interface OutfitProps {
  readonly hero: HeroId;
  readonly extraCard: CardId | undefined;
  readonly onChoose: (card: CardId | undefined) => void;
}

/** What the kingdom gives a hero for the road: the smithy's upgrades, and a card for a copy. */
export function Outfit({ hero, extraCard, onChoose }: OutfitProps): ReactNode {
  const { t, lore } = useWords();
  const cards = useCards();
  const upgrades = useLive(cards.upgrades);
  const owned = useLive(() => COPY_ITEMS.filter((item) => cards.countItem(item) > 0));
  const [spending, setSpending] = useState<CopyItem>();
  const upgraded = HEROES[hero].deck
    .slice(0, upgrades)
    .map((id) => cardName(lore, sampleOf(id, true)));

  function choose(card: string | undefined): void {
    onChoose(card !== undefined && isCardId(card) ? card : undefined);
    setSpending(undefined);
  }

  return (
    <>
      <p className={styles.note}>
        <Icon shape={anvil} />{' '}
        {upgrades > 0 ? t('outfit.upgraded', { cards: upgraded.join(', ') }) : t('outfit.smithy')}
      </p>
      {owned.length > 0 && (
        <Row wrap justify="center">
          {owned.map((item) => {
            const isChosen = extraCard && copyItemFor(extraCard) === item;
            return (
              <Button
                key={item}
                size="small"
                variant={isChosen ? 'gold' : 'secondary'}
                price={<ItemAmount item={item} count={1} />}
                aria-haspopup="dialog"
                onClick={() => setSpending(item)}
              >
                {isChosen
                  ? t('outfit.taking', { card: cardName(lore, sampleOf(extraCard)) })
                  : t(`outfit.${item}`)}
              </Button>
            );
          })}
        </Row>
      )}
      {spending && (
        <Popup
          title={t('pick.which')}
          size="wide"
          onClose={() => setSpending(undefined)}
          footer={
            extraCard && <Button onClick={() => choose(undefined)}>{t('outfit.none')}</Button>
          }
        >
          <p className={styles.note}>{t('outfit.about')}</p>
          <CardGrid
            spread
            label={t(`outfit.${spending}`)}
            cards={cardsFor(spending, hero).map((id) => sampleOf(id))}
            onPress={({ template }) => choose(template)}
          />
        </Popup>
      )}
    </>
  );
}
