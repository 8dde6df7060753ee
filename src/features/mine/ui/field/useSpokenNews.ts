import { useTranslation } from 'react-i18next';
import { useAnnounce, useFormat } from '@/ui';
import { useLiveEvents, useServices } from '@/ui/services';
import type { MineEvent } from '../../rules/events';
import { timeLeft } from '../../rules/formulas';
import type { Job } from '../../rules/state';
import { useMine } from '../context';
import { useRewardText } from '../rewards/useRewardText';
import { workerKey } from '../workerKey';

/** Tells a screen reader what the canvas and the counters only show. */
export function useSpokenNews(): void {
  const { t } = useTranslation('mine');
  const { moment } = useServices();
  const format = useFormat();
  const announce = useAnnounce();
  const wordsFor = useRewardText();
  const left = (job: Job): string => format.duration(timeLeft(job, moment.getState().now));

  function newsOf(event: MineEvent): string | undefined {
    switch (event.type) {
      case 'jobStarted':
        return t('news.started', {
          name: t(workerKey(event.job.worker)),
          ore: t(`objects.${event.ore.kind}`),
          time: format.duration(event.job.duration),
        });
      case 'jobShortened':
        return t('news.shortened', { time: left(event.job) });
      case 'oreCleared':
        return t('news.dug', { name: t(`objects.${event.ore.kind}`) });
      case 'dropCollected':
        return event.by === 'sweep'
          ? undefined
          : t('news.collected', { reward: wordsFor(event.drop) });
      case 'coinsReceived':
        return event.from === 'outside'
          ? undefined
          : t('news.received', { reward: wordsFor({ reward: 'coins', amount: event.amount }) });
      case 'workerBought':
        return t('news.hired', { name: t(workerKey(event.worker)) });
      case 'workerUpgraded':
        return t('news.upgraded', { name: t(workerKey(event.worker)), level: event.level });
      case 'planMade':
      case 'planCancelled':
        return t(`news.${event.type}`);
      default:
        return undefined;
    }
  }

  useLiveEvents(useMine().events, (event) => {
    const news = newsOf(event);
    if (news) announce(news);
  });
}
