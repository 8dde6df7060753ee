import { expect, test } from 'vitest';
import { readRequest } from './request';

test('a language, sizes and words narrow the sweep', () => {
  expect(readRequest(['--lang', 'en', '--size', '320x568,2560x1440', 'mine'])).toEqual({
    language: 'en',
    sizes: [
      { width: 320, height: 568 },
      { width: 2560, height: 1440 },
    ],
    words: ['mine'],
  });
});

test.each([
  [['--size', '320'], 'not "320"'],
  [['--size', '0x0'], 'not "0x0"'],
  [['--lang', 'de'], 'no language named "de"'],
])('%j is refused with its reason', (args, reason) => {
  expect(() => readRequest(args)).toThrow(reason);
});
