import { useTranslation } from 'react-i18next';
import { useItemText } from '@/ui/items';
import { useRefusal } from '@/ui/services';
import type { FishingAction } from '../rules/actions';
import { useFishing } from './context';

/** Why this action can't be taken now, in words for a button's `refusal`. */
export function useRefusalText(action: FishingAction): string | undefined {
  const { t } = useTranslation('fishing');
  const itemText = useItemText();
  const refusal = useRefusal(useFishing(), action);
  if (!refusal) return undefined;
  if (refusal.code === 'notEnoughItems') return itemText.notEnough(refusal);
  if (refusal.code === 'notEnoughCoins') return t('notEnoughCoins', { count: refusal.missing });
  return t(`refusals.${refusal.code}`);
}
