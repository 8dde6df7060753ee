import { useTranslation } from 'react-i18next';
import { troopDrawings } from '@/art/realm';
import { headcount } from '@/core/troops';
import { Picture, useToast } from '@/ui';
import { realmSounds, useRealmText } from '@/ui/realm';
import { useLiveEvents, useSound } from '@/ui/services';
import { useArmy } from './context';

/** Answers what happens in the army with sound and words. */
export function useFeedback(): void {
  const { t } = useTranslation(['army', 'realm']);
  const { soldiers } = useRealmText();
  const play = useSound();
  const toast = useToast();

  useLiveEvents(useArmy().events, (event) => {
    switch (event.type) {
      case 'recruited':
        play(realmSounds.drums);
        return toast(t('news.recruited', { soldiers: soldiers(event.count) }));
      case 'trained':
        play(realmSounds.built);
        return toast(
          t('news.trained', { troop: t(`realm:troops.${event.troop}`), amount: event.count }),
          { picture: <Picture drawing={troopDrawings[event.troop]} size={32} /> },
        );
      case 'garrisonChanged':
        play(realmSounds.drums);
        return toast(t('news.garrison', { soldiers: soldiers(headcount(event.garrison)) }));
      case 'trainingCancelled':
      case 'dismissed':
        play(realmSounds.undo);
        return toast(t(`news.${event.type}`, { soldiers: soldiers(event.count) }));
      default:
        return undefined;
    }
  });
}
