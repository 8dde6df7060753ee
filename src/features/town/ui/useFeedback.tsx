import { useTranslation } from 'react-i18next';
import { Picture, sounds, useAnnounce, useToast } from '@/ui';
import { realmSounds, useRealmText, useResourceFlight } from '@/ui/realm';
import { useLiveEvents, useSound } from '@/ui/services';
import { buildingPicture } from '../art/buildingPicture';
import { useTown } from './context';

/** Answers what happens in the town with sound, flying resources and words. */
export function useFeedback(): void {
  const { t } = useTranslation('town');
  const words = useRealmText();
  const play = useSound();
  const toast = useToast();
  const announce = useAnnounce();
  const fly = useResourceFlight();

  useLiveEvents(useTown().events, (event) => {
    switch (event.type) {
      case 'buildingOrdered':
        play(realmSounds.hammer);
        return announce(
          t('news.ordered', { name: t(`buildings.${event.building}.name`), level: event.level }),
        );
      case 'buildingFinished':
        play(realmSounds.built);
        return toast(
          t('news.finished', { name: t(`buildings.${event.building}.name`), level: event.level }),
          { picture: <Picture drawing={buildingPicture(event.building, event.level)} size={40} /> },
        );
      case 'orderCancelled':
        play(realmSounds.undo);
        return toast(t('news.cancelled'));
      case 'exchanged':
        play(sounds.coin);
        fly(event.got);
        return toast(
          t('news.exchanged', {
            gave: words.resources(event.gave),
            got: words.resources(event.got),
          }),
        );
      case 'hungerStarted':
        play(realmSounds.alarm);
        return toast(t('news.hungerStarted'), { tone: 'red' });
      case 'hungerEnded':
        play(sounds.reward);
        return toast(t('news.hungerEnded'), { tone: 'fir' });
      default:
        return undefined;
    }
  });
}
