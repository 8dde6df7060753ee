import { expect, test } from 'vitest';
import { floorOf, frameWater, hookSpot } from './layout';

test.each([
  [296, 366, 90],
  [356, 260, 72],
  [336, 438, 100],
])('in water of %i×%i px, a full cast hangs above a lesson of %i px', (width, height, lesson) => {
  const { bounds, zoom } = frameWater({ width, height });
  const [short, full] = [0, 1].map((power) => hookSpot(bounds, power).y);
  expect(full).toBeGreaterThan(short);
  expect((floorOf(bounds) - full) * zoom).toBeGreaterThan(lesson + 20);
});
