import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button, Glyph, sounds, useAnnounce, useFlight, useToast } from '@/ui';
import type { Reward } from '../content/errands';
import { LAST_STEP } from '../content/steps';
import { type Destination, destinationOf } from '../rules/destination';
import type { PlayerAction } from '../rules/reducer';
import type { NextStep } from '../rules/steps';
import type { Task } from '../rules/tasks';
import { useTale } from './context';
import { usePrizes } from './usePrizes';

const MOST_OF_A_KIND = 5;

export type Go = (destination: Destination) => void;

interface ErrandButtonProps {
  readonly errand: NextStep | Task;
  readonly onGo: Go;
  /** In the storyteller's own row, where a toast would stand in the way of his next task. */
  readonly isQuiet?: boolean;
}

const claimOf = (errand: NextStep | Task): PlayerAction =>
  'isPassed' in errand
    ? { type: 'claim', step: errand.id }
    : { type: 'claimTask', task: errand.id };

/** Leads to where an errand is done, and then takes its reward. */
export function ErrandButton({ errand, onGo, isQuiet }: ErrandButtonProps): ReactNode {
  const { t } = useTranslation('tale');
  const tale = useTale();
  const prizesOf = usePrizes();
  const fly = useFlight();
  const [toast, announce] = [useToast(), useAnnounce()];
  const destination = destinationOf(errand);

  function claim({ currentTarget }: MouseEvent): void {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    const rewards: Reward[] = [];
    const stopListening = tale.events.on('rewarded', ({ reward }) => rewards.push(reward));
    // A counter that appears with this reward has to be on the page before anything flies to it.
    const result = flushSync(() => tale.dispatch(claimOf(errand)));
    stopListening();
    if (!result.ok) return;

    const prizes = rewards.flatMap(prizesOf);
    const from = { x: x + width / 2, y: y + height / 2 };
    for (const { drawing, count, landsAt } of prizes)
      fly({ from, to: landsAt, picture: drawing, count: Math.min(count, MOST_OF_A_KIND) });
    const tell = isQuiet ? announce : toast;
    tell(t('received', { reward: prizes.map(({ words }) => words).join(', ') }));
    if (errand.id === LAST_STEP) onGo('town');
  }

  if (errand.status === 'claimed') return <Glyph name="check" label={t('claimed')} />;
  if (errand.status === 'ready') {
    return (
      <Button variant="gold" size="small" sound={sounds.reward} onClick={claim}>
        {t('claim')}
      </Button>
    );
  }
  return (
    destination && (
      <Button variant="primary" size="small" onClick={() => onGo(destination)}>
        {t('go')}
      </Button>
    )
  );
}
