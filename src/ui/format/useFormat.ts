import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { createFormat, type Format } from './format';

/** Numbers, durations and dates in the player's language. */
export function useFormat(): Format {
  const { t, i18n } = useTranslation('ui');
  const { language } = i18n;
  return useMemo(
    () =>
      createFormat(language, {
        day: t('units.day'),
        hour: t('units.hour'),
        minute: t('units.minute'),
        second: t('units.second'),
      }),
    [language, t],
  );
}
