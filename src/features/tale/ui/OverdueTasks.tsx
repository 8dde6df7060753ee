import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Queued, sounds, useToast } from '@/ui';
import { useLiveEvents, useMoment, useSound } from '@/ui/services';
import { overdueTasks } from '../rules/tasks';
import { useTale, useTaleState } from './context';
import { usePrizes } from './usePrizes';

function Claim(): ReactNode {
  const { dispatch } = useTale();
  useEffect(() => void dispatch({ type: 'claimOverdueTasks' }), [dispatch]);
  return null;
}

/** Takes the rewards that midnight found unclaimed, once no popup is in the way, and says so. */
export function OverdueTasks(): ReactNode {
  const { t } = useTranslation('tale');
  const today = useMoment((moment) => moment.today);
  const isOwed = useTaleState((tale) => overdueTasks(tale, today).length > 0);
  const prizesOf = usePrizes();
  const toast = useToast();
  const play = useSound();

  useLiveEvents(useTale().events, (event) => {
    if (event.type !== 'overduePaid') return;
    const prizes = event.rewards.flatMap(prizesOf).map(({ words }) => words);
    toast(t('tasks.overduePaid', { reward: prizes.join(', ') }), { tone: 'gold' });
    play(sounds.reward);
  });

  return (
    isOwed && (
      <Queued>
        <Claim />
      </Queued>
    )
  );
}
