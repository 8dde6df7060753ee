import { useTranslation } from 'react-i18next';
import { createActionButton } from '@/ui';
import { useItemText } from '@/ui/items';
import type { WhyNot } from '../store';
import { usePets } from './context';

function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('pets');
  const { notEnough } = useItemText();
  return (why) => (why.code === 'notEnoughItems' ? notEnough(why) : t(`refusals.${why.code}`));
}

export const ActionButton = createActionButton(usePets, useRefusalText);
