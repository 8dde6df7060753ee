import { createInstance, type i18n } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { type Language, LANGUAGES } from '@/core/language';
import { loadText, SHELL_NAMESPACES } from './textFiles';

/** Loads one language, and each namespace only when a component first asks for it. */
export async function createTexts(language: Language): Promise<i18n> {
  const texts = createInstance().use(resourcesToBackend(loadText));
  await texts.init({
    lng: language,
    supportedLngs: LANGUAGES,
    fallbackLng: false,
    ns: SHELL_NAMESPACES,
    defaultNS: 'ui',
    // React escapes what it shows, so escaping here too would show the escapes.
    interpolation: { escapeValue: false },
  });
  return texts;
}
