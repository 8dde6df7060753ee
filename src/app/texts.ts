import { createInstance, type i18n } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { type Language, LANGUAGES } from '@/core/language';

const files = import.meta.glob<object>('/src/**/text/{en,ru}.ts', { import: 'text' });

export const NAMESPACES = [
  ...new Set(Object.keys(files).flatMap((path) => path.split('/').slice(-3, -2))),
];

export async function loadText(language: string, namespace: string): Promise<object> {
  const ending = `/${namespace}/text/${language}.ts`;
  const load = Object.entries(files).find(([path]) => path.endsWith(ending))?.[1];
  if (!load) throw new Error(`There is no text at ${ending}`);
  return load();
}

/** Loads one language, and each namespace only when a component first asks for it. */
export async function createTexts(language: Language): Promise<i18n> {
  const texts = createInstance().use(resourcesToBackend(loadText));
  await texts.init({
    lng: language,
    supportedLngs: LANGUAGES,
    fallbackLng: false,
    // An item can turn up in any window, and waiting for its name then would blank the screen.
    ns: ['ui', 'app', 'stage', 'items'],
    defaultNS: 'ui',
    // React escapes what it shows, so escaping here too would show the escapes.
    interpolation: { escapeValue: false },
  });
  return texts;
}
