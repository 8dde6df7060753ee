import { useTranslation } from 'react-i18next';
import type { NotStored } from '@/core/save/saveFile';
import type { BadSave } from '@/game/saves/readSave';
import { useSectionNames } from './useSectionNames';

export function useRefusalText(): (refusal: BadSave | NotStored) => string {
  const { t } = useTranslation('save');
  const namesOf = useSectionNames();
  return (refusal) =>
    refusal.code === 'damaged' && refusal.lost.length > 0
      ? t('refusals.damagedParts', { parts: namesOf(refusal.lost) })
      : t(`refusals.${refusal.code}`);
}
