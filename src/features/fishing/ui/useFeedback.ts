import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sound } from '@/platform/audio/sound';
import { sounds, useToast } from '@/ui';
import { useLiveEvents, useSound } from '@/ui/services';
import type { FishingEvent } from '../rules/events';
import { useFishing, useFishingState } from './context';
import { fishingSounds } from './sound/sounds';
import { useWording } from './useWording';

const SOUNDS: Partial<Record<FishingEvent['type'], Sound>> = {
  bought: sounds.coin,
  doubled: sounds.reward,
  questClaimed: sounds.reward,
  pageClaimed: sounds.reward,
  checkedIn: sounds.coin,
  kept: fishingSounds.splash,
  released: fishingSounds.splash,
  travelled: fishingSounds.splash,
  timeSkipped: fishingSounds.birds,
};

/** Answers what happens in the saved game with sound and words. */
export function useFeedback(): void {
  const { t } = useTranslation('fishing');
  const { events, store } = useFishing();
  const wording = useWording();
  const showToast = useToast();
  const play = useSound();

  // News of a catch waits until its card is closed, or it would cover the fish and its price.
  const hasCard = useFishingState(({ card }) => card !== null);
  const waiting = useRef<Parameters<typeof showToast>[]>([]);
  const toast: typeof showToast = (...message) => {
    if (store.getState().card) waiting.current.push(message);
    else showToast(...message);
  };
  useEffect(() => {
    if (!hasCard) waiting.current.splice(0).forEach((message) => showToast(...message));
  }, [hasCard, showToast]);

  useLiveEvents(events, (event) => {
    const sound = SOUNDS[event.type];
    if (sound) play(sound);
    if (event.type === 'questDone') toast(t('news.questDone'), { tone: 'fir' });
    if (event.type === 'achieved')
      toast(t('news.achieved', wording.achievement(event.achievement)), { tone: 'gold' });
    if (event.type === 'pageFilled')
      toast(t('news.pageFilled', { water: t(`waters.${event.water}`) }), { tone: 'gold' });
    if (event.type !== 'checkedIn') return;
    if (event.shielded) toast(t('news.shielded'), { tone: 'blue' });
    toast(t('news.checkedIn', { length: event.length, coins: event.coins }), { tone: 'gold' });
  });
}
