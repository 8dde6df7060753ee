import { type ReactNode, useState } from 'react';
import { Glyph, RoundButton } from '@/ui';
import type { CardId } from '../../content/cards/catalog';
import { sampleOf } from '../../rules/copies';
import { faceOf } from '../../rules/queries/faces';
import { CardDetails } from '../card/CardDetails';
import { useWords } from '../useWords';

/** Shows what a card does, before the player pays for it or risks it. */
export function ExplainCard({ card }: { readonly card: CardId }): ReactNode {
  const { t, lore } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RoundButton
        label={t('aboutCard', { name: lore(`cards.${card}`) })}
        icon={<Glyph name="question" />}
        onClick={() => setOpen(true)}
      />
      {isOpen && <CardDetails face={faceOf(sampleOf(card))} onClose={() => setOpen(false)} />}
    </>
  );
}
