import { range } from '@/core/collections';
import type { Random } from '@/core/random';
import { COLUMNS, FIXED_ROWS, MIDDLE_COLUMN, ROWS } from './layout';

const USUAL_SIZE = 6;
const UNEVEN_PAIRS = { least: 3, most: 5 };
const SIDE_PATH_CHANCE = 0.5;
const DROPPED_PATH_CHANCE = 0.45;

const ALL_ROWS = range(ROWS).map((index) => index + 1);
const ALL_COLUMNS = range(COLUMNS).map((index) => index + 1);

/** The free rows have as many of five rooms as of seven, so their total never varies. */
export function drawRowSizes(random: Random): number[] {
  const pairs = random.integer(UNEVEN_PAIRS.least, UNEVEN_PAIRS.most);
  const freeRows = random.shuffled(ALL_ROWS.filter((row) => !FIXED_ROWS[row]));
  return ALL_ROWS.map((row) => {
    if (row === 1 || row === ROWS) return 1;
    const turn = freeRows.indexOf(row);
    if (turn < 0) return USUAL_SIZE + random.integer(-1, 1);
    if (turn < pairs) return USUAL_SIZE - 1;
    return turn < 2 * pairs ? USUAL_SIZE + 1 : USUAL_SIZE;
  });
}

export function drawColumns(size: number, random: Random): number[] {
  if (size === 1) return [MIDDLE_COLUMN];
  const kept = random.shuffled(ALL_COLUMNS).slice(0, size);
  const reachesBothSides = Math.min(...kept) <= 2 && Math.max(...kept) >= COLUMNS - 1;
  return reachesBothSides ? kept.toSorted((one, other) => one - other) : drawColumns(size, random);
}

export interface Path {
  readonly from: number;
  readonly to: number;
}

/** Paths between two rows. Those that a room can't do without go to a gap, so they never cross. */
export function drawPaths(
  here: readonly number[],
  ahead: readonly number[],
  random: Random,
): Path[] {
  if (here.length === 1 || ahead.length === 1) {
    return here.flatMap((from) => ahead.map((to) => ({ from, to })));
  }
  let paths = here.filter((from) => ahead.includes(from)).map((from) => ({ from, to: from }));
  const exits = (from: number): number => paths.filter((path) => path.from === from).length;
  const entrances = (to: number): number => paths.filter((path) => path.to === to).length;
  const sidePaths = here.flatMap((from) =>
    ahead.filter((to) => Math.abs(to - from) === 1).map((to) => ({ from, to })),
  );
  for (const { from, to } of random.shuffled(sidePaths)) {
    const isNeeded = exits(from) === 0 || entrances(to) === 0;
    const crosses = paths.some((path) => path.from === to && path.to === from);
    if (isNeeded || (!crosses && random.chance(SIDE_PATH_CHANCE))) paths.push({ from, to });
  }
  for (const straight of paths.filter(({ from, to }) => from === to)) {
    const isSpare = exits(straight.from) > 1 && entrances(straight.to) > 1;
    if (isSpare && random.chance(DROPPED_PATH_CHANCE))
      paths = paths.filter((path) => path !== straight);
  }
  return paths.toSorted((one, other) => one.to - other.to);
}
