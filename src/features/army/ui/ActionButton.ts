import { useTranslation } from 'react-i18next';
import { createActionButton } from '@/ui';
import { useRealmText } from '@/ui/realm';
import type { WhyNot } from '../store';
import { useArmy } from './context';

function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('army');
  const { refusal } = useRealmText();
  return (why) => {
    if (why.code === 'nowhereToTrain') return t(`nowhereToTrain.${why.troop}`);
    return why.code === 'nobodyInTraining' ? t('nobodyInTraining') : refusal(why);
  };
}

export const ActionButton = createActionButton(useArmy, useRefusalText);
