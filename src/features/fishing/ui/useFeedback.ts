import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sound } from '@/platform/audio/sound';
import { sounds, useToast } from '@/ui';
import { useLiveEvents, useSound } from '@/ui/services';
import type { AchievementId } from '../content/achievements';
import type { FishingEvent } from '../rules/events';
import { useFishing, useFishingState } from './context';
import { fishingSounds } from './sound/sounds';
import { useWording } from './useWording';

const SOUNDS: Partial<Record<FishingEvent['type'], Sound>> = {
  bought: sounds.coin,
  doubled: sounds.reward,
  questClaimed: sounds.reward,
  overduePaid: sounds.reward,
  pageClaimed: sounds.reward,
  checkedIn: sounds.coin,
  kept: fishingSounds.splash,
  released: fishingSounds.splash,
  travelled: fishingSounds.splash,
  timeSkipped: fishingSounds.birds,
};

/** Answers what happens in the saved game with sound and words. */
export function useFeedback(isGreeting: boolean): void {
  const { t } = useTranslation('fishing');
  const { events, store } = useFishing();
  const wording = useWording();
  const showToast = useToast();
  const play = useSound();

  // News of a catch waits until its card is closed, or it would cover the fish and its price.
  // The day's gift waits likewise for the first menu, whose buttons it would cover.
  const hasCard = useFishingState(({ card }) => card !== null);
  const waiting = useRef<Parameters<typeof showToast>[]>([]);
  const mustWait = (): boolean => isGreeting || store.getState().card !== null;
  const toast: typeof showToast = (...message) => {
    if (mustWait()) waiting.current.push(message);
    else showToast(...message);
  };

  // One action may earn several achievements, and a toast for each would take too long.
  const earned = useRef<AchievementId[]>([]);
  function tellEarned(): void {
    if (mustWait()) return;
    const [first, ...others] = earned.current.splice(0).map(wording.achievement);
    if (!first) return;
    const names = [first, ...others].map(({ name }) => t('news.quoted', { name }));
    const news = others.length > 0 ? t('news.achievedMany', { names }) : t('news.achieved', first);
    showToast(news, { tone: 'gold' });
  }

  const tellWaiting = useEffectEvent(() => {
    waiting.current.splice(0).forEach((message) => showToast(...message));
    tellEarned();
  });
  useEffect(() => {
    if (!hasCard && !isGreeting) tellWaiting();
  }, [hasCard, isGreeting]);

  useLiveEvents(events, (event) => {
    const sound = SOUNDS[event.type];
    if (sound) play(sound);
    if (event.type === 'questDone') toast(t('news.questDone'), { tone: 'fir' });
    if (event.type === 'overduePaid')
      toast(t('news.overduePaid', { coins: event.coins }), { tone: 'fir' });
    if (event.type === 'achieved') {
      earned.current.push(event.achievement);
      queueMicrotask(tellEarned);
    }
    if (event.type === 'pageFilled')
      toast(t('news.pageFilled', { water: t(`waters.${event.water}`) }), { tone: 'gold' });
    if (event.type !== 'checkedIn') return;
    if (event.shielded) toast(t('news.shielded'), { tone: 'blue' });
    toast(t('news.checkedIn', { length: event.length, coins: event.coins }), { tone: 'gold' });
  });
}
