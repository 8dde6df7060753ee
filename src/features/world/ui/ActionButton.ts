import { useTranslation } from 'react-i18next';
import { createActionButton, useFormat } from '@/ui';
import { useRealmText } from '@/ui/realm';
import type { WhyNot } from '../store';
import { useWorld } from './context';

function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('world');
  const format = useFormat();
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
        return t(`refusals.${why.code}`, { time: format.date(why.until) });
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

export const ActionButton = createActionButton(useWorld, useRefusalText);
