import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sound } from '@/platform/audio/sound';
import { sounds, useToast } from '@/ui';
import { useLiveEvents, useMoment, useSound } from '@/ui/services';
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
  const { events, dispatch } = useFishing();
  const wording = useWording();
  const toast = useToast();
  const play = useSound();
  const today = useMoment((moment) => moment.today);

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
