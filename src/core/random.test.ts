import { expect, test } from 'vitest';
import { range } from './collections';
import { randomFrom, seededRandom, seedStream } from './random';

const draws = (random, count = 5) => range(count).map(() => random.integer(0, 1_000_000));

test('a name always gives the same stream, and another name another', () => {
  expect(draws(seededRandom('seed', 'map'))).toEqual(draws(seededRandom('seed', 'map')));
  expect(draws(seededRandom('seed', 'map'))).not.toEqual(draws(seededRandom('seed', 'loot')));
  expect(draws(seededRandom('ab', 'c'))).not.toEqual(draws(seededRandom('a', 'bc')));
});

test('a stream goes on from its saved state', () => {
  const state = seedStream('Жар-птица 🔥');
  draws(randomFrom(state));
  const saved = JSON.parse(JSON.stringify(state));
  expect(draws(randomFrom(saved))).toEqual(draws(randomFrom(state)));
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const heads = range(2000).filter((seed) => seededRandom(seed).chance(0.5));
  expect(heads.length / 2000).toBeCloseTo(0.5, 1);
});

test('weighted choice follows the weights, and never takes a weight of zero', () => {
  const random = seededRandom('weights');
  const chosen = range(4000).map(() => random.weighted([0, 1, 3], (weight) => weight));
  expect(chosen).not.toContain(0);
  expect(chosen.filter((weight) => weight === 3).length / 4000).toBeCloseTo(0.75, 1);
  expect(() => random.pick([])).toThrow('nothing to choose');
});

test('a shuffle keeps every item, and reaches every order', () => {
  const random = seededRandom('shuffle');
  const orders = new Set(range(100).map(() => random.shuffled(['a', 'b', 'c']).join('')));
  expect(orders).toEqual(new Set(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']));
});
