import { expect, test } from 'vitest';
import { readRequest } from './request';

test('with no flags, 15 scenes are taken in 3 viewports and 2 languages', () => {
  const { scenes, viewports, languages } = readRequest([]);
  expect([scenes.length, viewports.length, languages.length]).toEqual([15, 3, 2]);
});

test('a filter takes a list, and may be repeated', () => {
  expect(readRequest(['--scene', 'town,mine', '--scene', 'world', '--lang', 'ru'])).toMatchObject({
    scenes: ['town', 'mine', 'world'],
    languages: ['ru'],
  });
});

test.each([
  [['--scene', 'moon'], 'no scene named "moon"'],
  [['--viewport', 'watch'], 'no viewport named "watch"'],
  [['--lang', ''], 'no language named ""'],
  [['--url', 'localhost:3927'], 'a whole address'],
])('%j is refused with its reason', (args, reason) => {
  expect(() => readRequest(args)).toThrow(reason);
});
