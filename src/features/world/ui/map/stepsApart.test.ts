import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '@/core/geometry';
import { stepsApart } from './stepsApart';

const STAYS = { x: 0, y: 0 };
const box = (x, y, width = 80, height = 20) => ({ x, y, width, height });
const label = (x, y) => ({ area: box(x, y), reach: 28 });

test('of two labels that meet the first stays, and the second takes the shortest step', () => {
  expect(stepsApart([label(0, 0), label(70, 0)], [])).toEqual([STAYS, { x: 13, y: 0 }]);
  expect(stepsApart([label(0, 0), label(10, -5)], [])).toEqual([STAYS, { x: 0, y: -18 }]);
});

test('a label deep under a control is hidden, and takes no room from the next', () => {
  const next = { area: box(0, 0, 80, 200), reach: 0 };
  expect(stepsApart([label(50, 50), next], [box(90, 0, 200, 200)])).toEqual([undefined, STAYS]);
});

test('soldiers move a tag, but not a label', () => {
  const tag = { ...label(0, 100), shuns: [box(0, 0), box(0, 110)] };
  expect(stepsApart([label(0, 0), tag], [])).toEqual([STAYS, { x: 0, y: -13 }]);
});

test('whatever is shown is within its reach, and covers nothing', () => {
  const place = fc.integer({ min: 0, max: 200 });
  const control = box(100, 100, 44, 44);
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place), { maxLength: 12 }), (spots) => {
      const steps = stepsApart(
        spots.map(([x, y]) => label(x, y)),
        [control],
      );
      const shown = [control];
      steps.forEach((step, index) => {
        if (!step) return;
        const area = box(spots[index][0] + step.x, spots[index][1] + step.y);
        expect(Math.hypot(step.x, step.y)).toBeLessThanOrEqual(28);
        expect(shown.filter((other) => overlaps(area, other))).toEqual([]);
        shown.push(area);
      });
    }),
  );
});
