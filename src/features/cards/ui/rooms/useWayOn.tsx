import type { ReactNode } from 'react';
import { Button } from '@/ui';
import type { Run } from '../../rules/run/state';
import { useCards } from '../context';
import { ActionButton } from '../run/ActionButton';
import { useWords } from '../useWords';

/** The button that leads on from a room. One that only offers choices has none. */
export function useWayOn(stage: Run['stage']): ReactNode {
  const { t } = useWords();
  const cards = useCards();
  const onward = (
    <ActionButton variant="primary" action={{ type: 'leave' }}>
      {t('onward')}
    </ActionButton>
  );
  switch (stage.kind) {
    case 'merchant':
    case 'enchanter':
      return onward;
    case 'event':
      return stage.outcome && onward;
    case 'chest':
      if (stage.gains) return onward;
      return (
        <ActionButton variant="primary" action={{ type: 'openChest' }}>
          {t('chest.open')}
        </ActionButton>
      );
    case 'reward':
      return <ActionButton action={{ type: 'skip' }}>{t('reward.skip')}</ActionButton>;
    case 'over':
      return (
        <Button variant="primary" onClick={() => cards.dispatch({ type: 'closeRun' })}>
          {t('menu.finish')}
        </Button>
      );
    default:
      return null;
  }
}
