import { useTranslation } from 'react-i18next';
import { createActionButton } from '@/ui';
import type { TaleRefusal } from '../rules/reducer';
import { useTale } from './context';

function useRefusalText(): (why: TaleRefusal) => string {
  const { t } = useTranslation('tale');
  return ({ code }) => t(`refusals.${code}`);
}

export const ActionButton = createActionButton(useTale, useRefusalText);
