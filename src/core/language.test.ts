import { expect, test } from 'vitest';
import { languageForLocale } from './language';

test.each([
  ['ru', 'ru'],
  ['RU-ru', 'ru'],
  ['be_BY', 'ru'],
  ['kk', 'ru'],
  ['en-GB', 'en'],
  ['tr', 'en'],
  ['', 'en'],
])('"%s" reads %s', (locale, language) => {
  expect(languageForLocale(locale)).toBe(language);
});
