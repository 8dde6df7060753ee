import { expect, test } from 'vitest';
import { readQuery } from './query';

test.each([
  ['', { developer: false }],
  ['?lang=EN&dev', { language: 'en', developer: true }],
  ['?lang=fr&seed=', { seed: '', developer: false }],
  ['?seed=%D0%AF%D0%B3%D0%B0', { seed: 'Яга', developer: false }],
])('reads "%s"', (search, query) => {
  expect(readQuery(search)).toEqual(query);
});
