import { expect, test } from 'vitest';
import { keysOf } from '@/core/collections';
import { addMove, CUE_SECONDS, moveFor, REST } from './pose';

const poseAt = (type, share) =>
  addMove(REST, moveFor({ type, who: 0, amount: 5, harmful: true }, share));

test.each(keysOf(CUE_SECONDS).filter((type) => type !== 'fall'))(
  '%s ends at rest, so nothing jumps',
  (type) => {
    const { flash, ...joints } = poseAt(type, 1);
    for (const offset of [...Object.values(joints), flash?.share ?? 0])
      expect(offset).toBeCloseTo(0);
  },
);

test('a lunge draws back before it strikes', () => {
  expect(poseAt('lunge', 0.2).forward).toBeLessThan(0);
  expect(poseAt('lunge', 0.45).forward).toBeGreaterThan(50);
});

test('the fallen lie on their backs before they fade', () => {
  expect(poseAt('fall', 0.6)).toMatchObject({ topple: -84, fade: 0 });
  expect(poseAt('fall', 1).fade).toBe(1);
});
