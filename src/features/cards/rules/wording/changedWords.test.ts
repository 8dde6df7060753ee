import { expect, test } from 'vitest';
import { changedWords } from './changedWords';

test.each([
  ['Every 3 s: Block 2', 'Every 2 s: Block 2', '2'],
  ['+3 per wound', '+4 per wound', '+4'],
  ['Exhaust', 'Ahead, Exhaust', 'Ahead, '],
  ['', 'Lands 2 times', 'Lands 2 times'],
  ['Block 2', 'Block 2', ''],
])('from "%s" to "%s" the change is "%s"', (earlier, phrase, change) => {
  const words = changedWords(phrase, earlier);
  const textOf = (some) => some.map(({ text }) => text).join('');
  expect(textOf(words)).toBe(phrase);
  expect(textOf(words.filter(({ isChanged }) => isChanged))).toBe(change);
});
