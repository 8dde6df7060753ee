import { expect, test } from 'vitest';
import { centreOf, contains } from '@/core/geometry';
import { areaOf, arenaBounds, cellAt } from './layout';

test('a tap anywhere on a cell finds that cell', () => {
  const cell = { x: 3, y: 17 };
  const area = areaOf(cell);
  const lastPoint = { x: area.x + area.width - 0.1, y: area.y + area.height - 0.1 };
  expect([area, centreOf(area), lastPoint].map(cellAt)).toEqual([cell, cell, cell]);
});

test('a tap just outside the grid is not taken for its first cell', () => {
  expect(cellAt({ x: -1, y: -1 })).toEqual({ x: -1, y: -1 });
});

test('the camera may see the whole grid and the scenery at both ends', () => {
  const bounds = arenaBounds({ width: 10, height: 30 });
  const cells = [
    { x: 0, y: -5 },
    { x: 9, y: 34 },
  ];
  expect(cells.map((cell) => contains(bounds, centreOf(areaOf(cell))))).toEqual([true, true]);
});
