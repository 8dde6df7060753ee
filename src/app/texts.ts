import { createInstance, type i18n } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { type Language, LANGUAGES } from '@/core/language';
import { loadText, SHELL_NAMESPACES } from './textFiles';

/** No line may start with a dash, or with a level or a chance that is torn from its word. */
const BINDING_SPACE = / (?=—|\{\{(?:level|chance)\}\})/g;

const typeset = (text: object): object =>
  Object.fromEntries(
    Object.entries(text).map(([key, part]: [string, string | object]) => [
      key,
      typeof part === 'string' ? part.replaceAll(BINDING_SPACE, '\u00a0') : typeset(part),
    ]),
  );

const loadTypeset: typeof loadText = async (language, namespace) =>
  typeset(await loadText(language, namespace));

/** Loads one language, and each namespace only when a component first asks for it. */
export async function createTexts(language: Language, load = loadTypeset): Promise<i18n> {
  const texts = createInstance().use(resourcesToBackend(load));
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
