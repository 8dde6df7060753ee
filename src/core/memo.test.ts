import { expect, test, vi } from 'vitest';
import { memoise, memoiseLatest } from './memo';

test('a value is worked out once for each key, even if it is undefined', () => {
  const derive = vi.fn<() => void>();
  const valueOf = memoise(derive);
  const key = {};
  [key, {}, key].forEach((each) => valueOf(each));
  expect(derive).toHaveBeenCalledTimes(2);
});

test('the latest value is kept until an argument changes', () => {
  const sizeOf = memoiseLatest((width, height) => ({ width, height }));
  const first = sizeOf(3, 4);
  expect(sizeOf(3, 4)).toBe(first);
  expect(sizeOf(3, 5)).toEqual({ width: 3, height: 5 });
  expect(sizeOf(3, 4)).not.toBe(first);
});
