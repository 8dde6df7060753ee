import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '@/core/collections';
import { DESIGNED_ARENAS } from '../../content/arenas';
import { ORES } from '../../content/ores';
import { levelNeeded } from '../queries/crew';
import { generateArena } from './generate';
import { createGrid } from './grid';
import { cellId, depthOfRow, isOre } from './layout';
import { cheapestPath } from './path';
import { parseMap, printMap } from './text';
import { validateMap } from './validate';

const mapOf = (rows, direction = 'down') => ({
  look: 'foothill',
  direction,
  text: rows.join('\n'),
});

const wayThrough = (layout, costOf) =>
  cheapestPath(createGrid(layout), {
    isGoal: ({ y }) => depthOfRow(layout, y) === layout.height,
    costOf: (ore) => (ore.kind === 'coinVein' ? Infinity : costOf(ore)),
  });

describe('reach', () => {
  const rows = ['@@ .. y1', 'y1 #p ..', '.. y1 ..'];

  test('spreads through sides, not corners', () => {
    expect(createGrid(parseMap(mapOf(rows))).reach.map(cellId)).toEqual(['0,0', '1,0']);
  });

  test('takes in a cave once the ore before it is cleared, and sets the depth', () => {
    const grid = createGrid(parseMap(mapOf(rows)), ['2,0']);
    expect([
      grid.isReachable({ x: 2, y: 2 }),
      grid.isReachable({ x: 0, y: 2 }),
      grid.depth,
    ]).toEqual([true, false, 3]);
  });

  test('counts depth from the bottom in an arena that digs up', () => {
    expect(createGrid(parseMap(mapOf(['y1', 'y1', '..', '@@'], 'up'))).depth).toBe(2);
  });
});

describe('the validator', () => {
  const clay = (count) => range(count).map(() => 'y1 y1 y1 y1');
  const codesFor = (rows) => validateMap(mapOf(rows)).map(({ code }) => code);
  const yard = '@@ .. .. $1';

  test.each([
    [[], [yard, ...clay(29)]],
    [['wrongHeight'], [yard, ...clay(28)]],
    [['crampedStart'], ['@@ .. $1 y1', ...clay(29)]],
    [['notOneVein'], ['@@ .. .. y1', ...clay(29)]],
    [['veinOutOfReach'], ['@@ .. .. y1', ...clay(28), 'y1 $1 y1 y1']],
    [['noWayThrough'], [yard, ...clay(28), '#p #p #p #p']],
    [['unreachableOre'], [yard, ...clay(27), '#p y1 y1 y1', 'y1 #p y1 y1']],
    [['unknownSymbol'], [yard, ...clay(28), 'y1 ?? y1 y1']],
    [['raggedRow'], [yard, ...clay(28), 'y1 y1']],
    [
      ['brokenFootprint', 'overlap'],
      [yard, 'C1 ++ y1 y1', ...clay(28)],
    ],
  ])('finds %j', (codes, rows) => {
    expect(codesFor(rows)).toEqual(codes);
  });
});

test('the designed arenas have six looks between them, and two dig up', () => {
  expect(new Set(DESIGNED_ARENAS.map(({ look }) => look)).size).toBe(6);
  expect(DESIGNED_ARENAS.filter(({ direction }) => direction === 'up')).toHaveLength(2);
});

describe.each(DESIGNED_ARENAS)('$look', (map) => {
  const layout = parseMap(map);

  test('is sound, ten cells wide, and prints back as it was written', () => {
    expect([validateMap(map), layout.width]).toEqual([[], 10]);
    expect(printMap(layout).text).toBe(map.text.trim());
  });

  test('has a short way through hard ore, and a longer one through soft', () => {
    const hardness = (way) => sum(way.map(levelNeeded)) / way.length;
    const short = wayThrough(layout, () => 1);
    const soft = wayThrough(layout, ({ kind }) => ORES[kind].baseTime ** 2);
    expect(soft.length).toBeGreaterThan(short.length * 1.2);
    expect(hardness(soft)).toBeLessThan(hardness(short));
  });
});

test('200 generated arenas are sound, and digging a way through completes each', () => {
  const directions = new Set();
  const anySeed = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(anySeed, fc.integer({ min: 7, max: 500 }), (seed, number) => {
      const map = generateArena(seed, number);
      const layout = parseMap(map);
      const dug = wayThrough(layout, () => 1).filter(isOre);
      directions.add(map.direction);
      expect(validateMap(map)).toEqual([]);
      expect(
        createGrid(
          layout,
          dug.map(({ id }) => id),
        ).depth,
      ).toBe(layout.height);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(directions).toEqual(new Set(['down', 'up']));
});

test('a seed always generates the same arena, and the next arena differs', () => {
  expect(generateArena('', 7)).toEqual(generateArena('', 7));
  expect(generateArena('', 7).text).not.toBe(generateArena('', 8).text);
});
