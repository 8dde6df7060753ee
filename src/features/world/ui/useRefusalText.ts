import { useTranslation } from 'react-i18next';
import { useGameDate } from '@/ui';
import { useRealmText } from '@/ui/realm';
import type { WhyNot } from '../store';

export function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('world');
  const gameDate = useGameDate();
  const { refusal } = useRealmText();
  return (why) => {
    switch (why.code) {
      case 'notEnoughResources':
      case 'notEnoughSoldiers':
      case 'nobodyChosen':
      case 'badAmount':
        return refusal(why);
      case 'campBroken':
      case 'castleEmpty':
      case 'giftTooSoon':
        return t(`refusals.${why.code}`, { time: gameDate(why.until) });
      case 'tooManyMarches':
      case 'circleFull':
        return t(`refusals.${why.code}`, { most: why.most });
      case 'noRoomInCircle':
        return t('refusals.noRoomInCircle', { room: why.room });
      default:
        return t(`refusals.${why.code}`);
    }
  };
}
