export const LANGUAGES = ['ru', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

const READ_RUSSIAN = new Set(['ru', 'be', 'kk', 'uk', 'uz']);

/** The game's language for a tag such as `en-GB`, with the fallbacks that Yandex Games prescribes. */
export function languageForLocale(locale: string): Language {
  const [code = ''] = locale.toLowerCase().split(/[-_]/);
  return READ_RUSSIAN.has(code) ? 'ru' : 'en';
}
