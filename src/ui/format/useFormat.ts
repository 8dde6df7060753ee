import { useTranslation } from 'react-i18next';
import { createFormat, type Format } from './format';

// A memo of a pure function. A format takes long to make, and every counter on a screen asks for it.
const formats = new Map<string, Format>();

/** Numbers, durations and dates in the player's language. */
export function useFormat(): Format {
  const { t, i18n } = useTranslation('ui');
  const format =
    formats.get(i18n.language) ??
    createFormat(i18n.language, {
      day: t('units.day'),
      hour: t('units.hour'),
      minute: t('units.minute'),
      second: t('units.second'),
    });
  formats.set(i18n.language, format);
  return format;
}
