import { useTranslation } from 'react-i18next';
import { headcount } from '@/core/troops';
import { sounds, useAnnounce, useToast } from '@/ui';
import { realmSounds, useRealmText } from '@/ui/realm';
import { useLiveEvents, useSound } from '@/ui/services';
import { useWorld } from './context';
import { useWording } from './useWording';

/** Answers what happens in the world with sound and words. A return has its own popup. */
export function useFeedback(): void {
  const { t } = useTranslation('world');
  const { name, neighbour } = useWording();
  const { soldiers } = useRealmText();
  const play = useSound();
  const toast = useToast();
  const announce = useAnnounce();

  useLiveEvents(useWorld().events, (event) => {
    switch (event.type) {
      case 'marchStarted':
        play(realmSounds.march);
        return announce(
          t('news.marchStarted', {
            name: name(event.target),
            soldiers: soldiers(headcount(event.sent)),
          }),
        );
      case 'battleResolved':
        play(realmSounds.clash);
        return toast(t(event.victory ? 'news.won' : 'news.lost', { name: name(event.target) }), {
          tone: event.victory ? 'fir' : 'red',
        });
      case 'foundEmpty':
      case 'marchRecalled':
      case 'gatheringEnded':
        play(realmSounds.retreat);
        return toast(t(`news.${event.type}`, { name: name(event.target) }));
      case 'gatheringStarted':
        play(realmSounds.hammer);
        return toast(t('news.gatheringStarted', { name: name(event.target) }));
      case 'raidAnnounced':
        play(realmSounds.alarm);
        return toast(t('news.raidAnnounced', { name: neighbour(event.from) }), { tone: 'red' });
      case 'raidCalledOff':
        return toast(t('news.raidCalledOff', { name: neighbour(event.from) }), { tone: 'fir' });
      case 'giftSent':
        play(sounds.reward);
        return announce(t('news.giftSent', { name: neighbour(event.neighbour) }));
      case 'allyJoined':
        play(realmSounds.victory);
        return toast(t('news.allyJoined', { name: neighbour(event.neighbour) }), { tone: 'fir' });
      case 'allyReleased':
        play(realmSounds.undo);
        return toast(t('news.allyReleased', { name: neighbour(event.neighbour) }));
      case 'gorynychReturned':
        play(realmSounds.alarm);
        return toast(t('news.gorynychReturned'), { tone: 'red' });
      default:
        return undefined;
    }
  });
}
