import type { ReactNode } from 'react';
import type { Gain } from '../../rules/run/state';
import { ActionButton } from '../run/ActionButton';
import { useWords } from '../useWords';
import { Gains } from './Gains';
import { InSight } from './RoomPage';

/** What came of an event or a chest, and the way on. */
export function Outcome({ gains }: { readonly gains: readonly Gain[] }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Gains gains={gains} />
      <InSight followsCards={gains.some((gain) => 'card' in gain)}>
        <ActionButton wide variant="primary" action={{ type: 'leave' }}>
          {t('onward')}
        </ActionButton>
      </InSight>
    </>
  );
}
