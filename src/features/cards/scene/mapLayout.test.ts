import { expect, test } from 'vitest';
import { MAP_BOUNDS, mapFraming, roomAt, roomPoint } from './mapLayout';

const rooms = [3, 4, 5].map((column) => ({ row: 7, column }));
const [left, middle, right] = rooms;
const { zoom } = mapFraming({ width: 292, height: 490 });
const beside = (room, pixels) => ({ ...roomPoint(room), x: roomPoint(room).x + pixels / zoom });

test.each([-22, 22])('on the narrowest phone a choice takes a tap %i px off', (pixels) => {
  expect(roomAt(beside(middle, pixels), rooms, [middle])).toBe(middle);
});

test('the boss takes a tap on its head', () => {
  const boss = { row: 20, column: 4 };
  const { x, y } = roomPoint(boss);
  expect(roomAt({ x, y: y - 110 }, [boss], [boss])).toBe(boss);
});

test('the nearer of two choices takes the tap, and other rooms still answer', () => {
  expect(roomAt(beside(middle, 24), rooms, [middle, right])).toBe(right);
  expect(roomAt(beside(left, 0), rooms, [middle, right])).toBe(left);
  expect(roomAt(beside(right, 60), rooms, [middle, right])).toBeUndefined();
});

test.each([
  [1240, 680],
  [1876, 1036],
  [2516, 1396],
])('the map takes over a third of a window of %i by %i', (width, height) => {
  expect(MAP_BOUNDS.width * mapFraming({ width, height }).zoom).toBeGreaterThan(width / 3);
});
