import { expect, test } from 'vitest';
import { parseMap, printMap } from '../rules/map/text';
import { paint, resize, snapStart } from './edits';

const layoutOf = (...rows) =>
  parseMap({ look: 'foothill', direction: 'down', text: rows.join('\n') });
const rowsOf = (layout) => printMap(layout).text.split('\n');
const cave = layoutOf('@@ y1 ..', '.. k2 y1', '.. .. ..');

test('a big object snaps inside the arena and replaces what it covers', () => {
  expect(rowsOf(paint(cave, 'chest', { x: 2, y: 2 }, 3))).toEqual([
    '@@ y1 ..',
    '.. C3 ++',
    '.. ++ ++',
  ]);
});

test('erasing any cell of a big object takes all of it', () => {
  const withChest = paint(cave, 'chest', { x: 1, y: 1 }, 1);
  expect(rowsOf(paint(withChest, 'eraser', { x: 2, y: 2 }, 1))).toEqual([
    '@@ y1 ..',
    '.. .. ..',
    '.. .. ..',
  ]);
});

test('nothing is painted over the start, but the start may replace an object', () => {
  expect(paint(cave, 'clay', { x: 0, y: 0 }, 1)).toBe(cave);
  expect(rowsOf(paint(cave, 'start', { x: 1, y: 1 }, 1))).toEqual([
    '.. y1 ..',
    '.. @@ y1',
    '.. .. ..',
  ]);
});

test('the start snaps above the objects, in a new row when they touch the top', () => {
  const snapped = snapStart(cave, 'above');
  expect(rowsOf(snapped)).toEqual(['@@ .. ..', '.. y1 ..', '.. k2 y1', '.. .. ..']);
  expect(snapped.direction).toBe('down');
});

test('the start snaps below the objects, and the arena then digs up', () => {
  const snapped = snapStart(cave, 'below');
  expect(rowsOf(snapped)).toEqual(['.. y1 ..', '.. k2 y1', '@@ .. ..']);
  expect(snapped.direction).toBe('up');
});

test('a shorter arena keeps its start', () => {
  expect(rowsOf(resize(snapStart(cave, 'below'), 1))).toEqual(['@@ y1 ..']);
});
