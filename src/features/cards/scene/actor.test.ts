import { expect, test } from 'vitest';
import { isGone } from './actor';

const fallen = { who: 1, dead: true };
const during = (type, who) => [{ effect: { type, who }, share: 0.5 }];

test('the dead are seen through the killing blow and the fall, and no longer', () => {
  expect(isGone(fallen, during('hit', 1))).toBe(false);
  expect(isGone(fallen, during('fall', 1))).toBe(false);
  expect(isGone(fallen, [])).toBe(true);
});

test("neither a fizzling spell nor another's fall brings the dead back", () => {
  expect(isGone(fallen, during('fizzle', 1))).toBe(true);
  expect(isGone(fallen, during('fall', 0))).toBe(true);
});
