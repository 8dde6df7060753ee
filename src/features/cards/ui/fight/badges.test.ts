import { expect, test } from 'vitest';
import { fitBadges } from './badges';

const CONDITIONS = ['strength', 'weak', 'vulnerable', 'regen'].map((term) => ({ term, stacks: 2 }));

test.each([
  [7, { shown: 4, numbered: 4, more: 0 }],
  [5.2, { shown: 4, numbered: 2, more: 0 }],
  [4.3, { shown: 4, numbered: 0, more: 0 }],
  [3.2, { shown: 2, numbered: 0, more: 2 }],
])('four conditions in a row %d badges wide', (room, expected) => {
  const badges = fitBadges(CONDITIONS, room);
  expect({ ...badges, shown: badges.shown.length }).toEqual(expected);
});
