import type { ReactNode } from 'react';
import { Badge, Glyph } from '@/ui';
import type { CardsState } from '../../rules/state';
import { useCardsState } from '../context';
import { useWords } from '../useWords';

interface MetProps {
  readonly kind: keyof CardsState['met'];
  readonly id: string;
}

/** A tick on what the player has come across in a run. */
export function Met({ kind, id }: MetProps): ReactNode {
  const { t } = useWords();
  const isMet = useCardsState(({ met }) => met[kind].includes(id));
  return (
    <Badge tone="fir" label={t('compendium.met')}>
      {isMet && <Glyph name="check" />}
    </Badge>
  );
}
