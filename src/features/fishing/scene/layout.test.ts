import { expect, test } from 'vitest';
import { deepestFish, floorOf, frameWater, hookSpot } from './layout';

test.each([
  [296, 366, 90],
  [356, 260, 72],
  [336, 438, 100],
])(
  'in water of %i×%i px, a full cast and a long run stay above a lesson of %i px',
  (width, height, lesson) => {
    const { bounds, zoom } = frameWater({ width, height });
    const [short, full] = [0, 1].map((power) => hookSpot(bounds, power).y);
    expect(full).toBeGreaterThan(short);
    expect(deepestFish(bounds, true)).toBeGreaterThan(full);
    expect((floorOf(bounds) - deepestFish(bounds, true)) * zoom).toBeGreaterThan(lesson + 10);
    expect((floorOf(bounds) - full) * zoom).toBeGreaterThan(lesson + 20);
  },
);
