import { expect, test } from 'vitest';
import { centred } from '@/art/kit';
import { layOut } from './bake';

const sheetOf = (side) => ({ hill: { bounds: centred(side), draw: () => '' } });

test('a sheet is baked at the scale asked for, unless that would not fit in a texture', () => {
  expect(layOut(sheetOf(1000), 2).scale).toBe(2);
  const { scale, width, height } = layOut(sheetOf(3000), 2);
  expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
  expect(scale).toBeGreaterThan(1.2);
});
