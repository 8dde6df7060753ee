import { expect, it } from 'vitest';
import { range } from '@/core/collections';
import { LAND_IDS } from '../../content/ids';
import { generateMap } from './generate';

const FIXED = {
  1: 'start',
  5: 'campfire',
  10: 'chest',
  12: 'campfire',
  19: 'campfire',
  20: 'boss',
};
const FREE_ROOMS = { fight: 33, elite: 14, event: 16, riskyEvent: 10, merchant: 7, enchanter: 4 };

function faultsOf(map) {
  const faults = [];
  const check = (holds, fault) => holds || faults.push(fault);
  const rowAt = (row) => map.filter((room) => room.row === row);
  for (const row of range(20).map((index) => index + 1)) {
    const [rooms, behind, ahead] = [rowAt(row), rowAt(row - 1), rowAt(row + 1)];
    const columns = rooms.map(({ column }) => column);
    if (row === 1 || row === 20) check(columns.join() === '4', `row ${row} is not one middle room`);
    else {
      check(rooms.length >= 5 && new Set(columns).size === rooms.length, `size of row ${row}`);
      check(
        columns.every((column) => column >= 1 && column <= 7),
        `columns of row ${row}`,
      );
      check(
        Math.min(...columns) <= 2 && Math.max(...columns) >= 6,
        `a side of row ${row} is empty`,
      );
    }
    for (const { column, type, next, enemies } of rooms) {
      const at = `${row}:${column}`;
      check(row in FIXED ? type === FIXED[row] : type in FREE_ROOMS, `type at ${at}`);
      check(type !== 'elite' || row >= 6, `early elite at ${at}`);
      check(
        ['start', 'fight', 'elite', 'boss'].includes(type) === enemies.length > 0,
        `enemies at ${at}`,
      );
      check(row === 1 || behind.some((room) => room.next.includes(column)), `no entrance at ${at}`);
      check(
        next.every((to) => ahead.some((room) => room.column === to)),
        `path to nowhere at ${at}`,
      );
      if (row === 1 || row >= 19)
        check(next.length === ahead.length, `${at} does not join the whole next row`);
      else {
        check(
          next.length >= 1 && next.length <= 3 && new Set(next).size === next.length,
          `exits at ${at}`,
        );
        check(
          next.every((to) => Math.abs(to - column) <= 1),
          `long path at ${at}`,
        );
        check(
          !rooms.some(
            (other) => other.column > column && Math.min(...other.next) < Math.max(...next),
          ),
          `crossing at ${at}`,
        );
      }
    }
  }
  for (const [type, count] of Object.entries(FREE_ROOMS)) {
    check(map.filter((room) => room.type === type).length === count, `number of ${type}`);
  }
  return faults;
}

it('gives a valid map for each of 1,000 seeds', () => {
  const faults = range(1000).flatMap((seed) =>
    faultsOf(generateMap(String(seed), LAND_IDS[seed % 3])).map((fault) => `${seed}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

it.each(['merchant', 'enchanter', 'riskyEvent'])('does not crowd %s rooms into one row', (type) => {
  const rooms = range(100)
    .flatMap((seed) => generateMap(String(seed), 'thicket'))
    .filter((room) => room.type === type);
  const inRows = range(20).map((row) => rooms.filter((room) => room.row === row).length);
  expect(Math.max(...inRows) / rooms.length).toBeLessThan(0.16);
});

it.each(['', ' ', 'Тридевятое', '🐸👑', 'x'.repeat(10_000)])(
  'gives a valid map for odd seed %#',
  (seed) => {
    expect(faultsOf(generateMap(seed, 'thicket'))).toEqual([]);
  },
);

it('gives one map for one seed and land, and another for any other', () => {
  const paths = (seed, land) => generateMap(seed, land).map(({ next }) => next);
  expect(generateMap('a', 'mire')).toEqual(generateMap('a', 'mire'));
  expect(paths('a', 'mire')).not.toEqual(paths('b', 'mire'));
  expect(paths('a', 'mire')).not.toEqual(paths('a', 'thicket'));
});
