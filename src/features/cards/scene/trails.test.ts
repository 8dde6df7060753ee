import { expect, test } from 'vitest';
import { contains, overlaps } from '@/core/geometry';
import { generateMap } from '../rules/map/generate';
import { MAP_BOUNDS, roomArea } from './mapLayout';
import { chart } from './trails';

const room = (row, column, next) => ({ row, column, next, type: 'fight' });

test('a chart tells the way taken, the ways open, those ahead and those lost', () => {
  const rooms = [
    room(1, 4, [3, 5]),
    room(2, 3, [3]),
    room(2, 5, [5]),
    room(3, 3, [4]),
    room(3, 5, [4]),
    room(4, 4, []),
  ];
  const charted = chart(rooms, { path: rooms.slice(0, 2), current: rooms[1], choices: [rooms[3]] });

  expect(charted.rooms.map(({ standing }) => standing).join(' ')).toBe(
    'taken taken lost open lost ahead',
  );
  expect(charted.trails.map(({ standing }) => standing).join(' ')).toBe(
    'taken lost open lost ahead lost',
  );
});

test('the trail that the hero is walking stays open until its room is entered', () => {
  const [start, goal] = [room(1, 4, [3]), room(2, 3, [])];
  const { trails } = chart([start, goal], { path: [start], current: goal, choices: [goal] });
  expect(trails.map(({ standing }) => standing)).toEqual(['open']);
});

test('rooms lie on the page, and no two share a tap target', () => {
  const areas = ['one', 'two', 'three'].map((seed) => generateMap(seed, 'thicket').map(roomArea));
  for (const map of areas) {
    for (const [index, area] of map.entries()) {
      expect(contains(MAP_BOUNDS, area)).toBe(true);
      expect(contains(MAP_BOUNDS, { x: area.x + area.width, y: area.y + area.height })).toBe(true);
      expect(map.slice(0, index).filter((other) => overlaps(area, other))).toEqual([]);
    }
  }
});
