import { expect, test } from 'vitest';
import { text as english } from './en';
import { text as russian } from './ru';

const linesOf = (text) =>
  Object.values(text).flatMap((value) => (typeof value === 'string' ? [value] : linesOf(value)));

test('each language has one word for a miner', () => {
  const others = /worker|шахт[её]р|горняк|рабоч|работник/i;
  expect(linesOf({ english, russian }).filter((line) => others.test(line))).toEqual([]);
});
