import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '@/core/time/units';
import type { Sound } from '@/platform/audio/sound';
import { sounds, useToast } from '@/ui';
import { useLiveEvents, useMoment, useSound } from '@/ui/services';
import { CASTING } from '../content/casting';
import type { FishingEvent } from '../rules/events';
import { useFishing } from './context';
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

/** Checks the player in for the day, and tells of what the saved game does. */
export function useNews(): void {
  const { t } = useTranslation('fishing');
  const { events, dispatch, angler } = useFishing();
  const wording = useWording();
  const showToast = useToast();
  const play = useSound();
  const today = useMoment((moment) => moment.today);

  // News of a catch waits for its card, so as not to hide the fish on its way into the boat.
  const toast: typeof showToast = (...message) => {
    if (angler.store.getState().phase !== 'landing') showToast(...message);
    else setTimeout(() => showToast(...message), CASTING.landing * SECOND);
  };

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

  useEffect(() => void dispatch({ type: 'checkIn' }), [dispatch, today]);
}
