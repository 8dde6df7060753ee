import { useEffect } from 'react';
import { SECOND } from '@/core/time/units';
import { useServices } from '@/ui/services';
import { activeWeather, timeOfDay } from '../../rules/sky';
import { useFishingState } from '../context';
import { fishingSounds as sounds } from './sounds';

/** Water against the hull, rain on the water, and wind in the fog: each a band of noise. */
const HUSH = {
  clear: { pitch: 420, level: 0.018 },
  rain: { pitch: 3600, level: 0.07 },
  fog: { pitch: 190, level: 0.09 },
} as const;

const FOUL_CALLS = { rain: sounds.thunder, fog: sounds.foghorn } as const;
const CALL_EVERY = 13 * SECOND;

export function useSkySounds(isPlaying: boolean): void {
  const { speaker } = useServices();
  const weather = useFishingState(activeWeather);
  const isNight = useFishingState((state) => timeOfDay(state) === 'night');

  useEffect(() => {
    if (!isPlaying) return undefined;
    const hush = speaker.hold('noise');
    const fairCall = isNight ? sounds.crickets : sounds.birds;
    hush.tune(HUSH[weather]);
    const timer = setInterval(
      () => speaker.play(weather === 'clear' ? fairCall : FOUL_CALLS[weather]),
      CALL_EVERY,
    );
    return () => {
      hush.stop();
      clearInterval(timer);
    };
  }, [speaker, weather, isNight, isPlaying]);
}
