import { useTranslation } from 'react-i18next';
import { useItemText } from '@/ui/items';
import { useRealmText } from '@/ui/realm';
import type { WhyNot } from '../store';

export function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('town');
  const { refusal } = useRealmText();
  const { notEnough } = useItemText();
  return (why) => {
    switch (why.code) {
      case 'notEnoughItems':
        return notEnough(why);
      case 'notEnoughResources':
      case 'notEnoughPeople':
      case 'badAmount':
        return refusal(why);
      case 'needsBuilding':
        return t('refusals.needsBuilding', {
          name: t(`buildings.${why.building}.name`),
          level: why.level,
        });
      case 'storehouseTooSmall':
        return t('refusals.storehouseTooSmall', { needed: why.needed });
      case 'tooLittleToExchange':
        return t('refusals.tooLittleToExchange', { least: why.least });
      default:
        return t(`refusals.${why.code}`);
    }
  };
}
