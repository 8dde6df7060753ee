import { type ReactNode, useState } from 'react';
import { Button, Confirm, Popup } from '@/ui';
import type { CardCopy } from '../../rules/copies';
import { faceOf } from '../../rules/queries/faces';
import type { RunAction } from '../../rules/run/actions';
import { cardName } from '../../rules/wording/cardText';
import { CardChange } from '../card/CardChange';
import { CardGrid } from '../card/CardGrid';
import { useTable } from '../run/table';
import { useRefusalText } from '../run/useRefusalText';
import { useWords } from '../useWords';

interface CardPickerProps {
  /** The deed, for the button that opens the deck and the one that confirms. */
  readonly label: string;
  readonly cards: readonly CardCopy[];
  readonly actionFor: (copy: number) => RunAction;
  /** What the deed changes in a card, to show it first. */
  readonly changes?: (card: CardCopy) => Partial<CardCopy> | undefined;
  readonly price?: ReactNode;
  readonly wide?: boolean;
}

/** A button that asks which card of the deck to work on, and shows the result before it is done. */
export function CardPicker({
  label,
  cards,
  actionFor,
  changes,
  price,
  wide,
}: CardPickerProps): ReactNode {
  const { t, lore } = useWords();
  const { run, dispatch, whyNot } = useTable();
  const describe = useRefusalText();
  const [isOpen, setOpen] = useState(false);
  const [chosen, choose] = useState<CardCopy>();
  const changed = chosen && changes?.(chosen);
  const sample = cards[0] ?? run.deck[0];
  const why = whyNot(actionFor(sample?.id ?? 0));

  function confirm({ id }: CardCopy): void {
    dispatch(actionFor(id));
    choose(undefined);
    setOpen(false);
  }

  return (
    <>
      <Button
        variant="gold"
        wide={wide}
        price={price}
        refusal={why && describe(why)}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <Popup title={t('pick.which')} size="wide" tall onClose={() => setOpen(false)}>
          <CardGrid label={t('piles.deck.name')} cards={cards} onPress={choose} />
        </Popup>
      )}
      {chosen && (
        <Confirm
          title={cardName(lore, chosen)}
          confirmLabel={label}
          price={price}
          onConfirm={() => confirm(chosen)}
          onClose={() => choose(undefined)}
        >
          <CardChange
            before={faceOf(chosen)}
            after={changed && faceOf({ ...chosen, ...changed })}
          />
        </Confirm>
      )}
    </>
  );
}
