import { range } from '@/core/collections';
import { clamp } from '@/core/geometry';
import { type Random, seededRandom } from '@/core/random';
import { ARENA_ROWS, ARENA_WIDTH } from '../../content/balance';
import { GENERATOR } from '../../content/generator';
import { type ArenaMap, LOOK_IDS } from '../../content/looks';
import type { ObjectKind } from '../../content/objects';
import {
  type Cell,
  cellId,
  cellsOf,
  isInside,
  type Layout,
  type MineObject,
  placeObject,
} from './layout';
import { printMap } from './text';
import { unreachableOres } from './validate';

const START = { x: 4, y: 0 };
const VEIN = { x: 7, y: 0 };
const YARD = range(4).map((index) => ({ x: 3 + index, y: 0 }));

/** A connected line of cells from under the start to the last row. */
function wander(random: Random, height: number, swing: number): Cell[] {
  const cells: Cell[] = [];
  let x = START.x;
  for (let y = 1; y < height; y++) {
    cells.push({ x, y });
    if (y % GENERATOR.rowsBetweenTurns !== 0) continue;
    const turn = clamp(x + random.integer(-swing, swing), 0, ARENA_WIDTH - 1);
    while (x !== turn) cells.push({ x: (x += Math.sign(turn - x)), y });
  }
  return cells;
}

/** Lays the routes first and the obstacles around them, so there is always a way through. */
function fillDownward(random: Random, height: number, arenaNumber: number): MineObject[] {
  const objects: MineObject[] = [];
  const taken = new Set(YARD.map(cellId));
  const size = { width: ARENA_WIDTH, height };
  const anyCell = (): Cell => ({
    x: random.integer(0, ARENA_WIDTH - 1),
    y: random.integer(2, height - 3),
  });

  function levelAt({ y }: Cell): number {
    const lag = GENERATOR.levelLag * (1 - y / height);
    return clamp(
      Math.round(arenaNumber * GENERATOR.levelsPerArena - lag),
      1,
      GENERATOR.highestLevel,
    );
  }

  function put(kind: ObjectKind, corner: Cell, level = levelAt(corner)): void {
    const object = placeObject(kind, corner, level);
    const cells = cellsOf(object);
    if (cells.some((cell) => !isInside(size, cell) || taken.has(cellId(cell)))) return;
    for (const cell of cells) taken.add(cellId(cell));
    objects.push(object);
  }

  put('coinVein', VEIN, 1);
  for (const corner of range(Math.floor(height / GENERATOR.rowsPerCave)).map(anyCell)) {
    for (const cell of cellsOf({ ...corner, size: 2 })) taken.add(cellId(cell));
  }
  for (const cell of wander(random, height, GENERATOR.hardSwing))
    put(random.pick(GENERATOR.hardOres), cell);
  for (const cell of wander(random, height, GENERATOR.softSwing))
    put(random.pick(GENERATOR.softOres), cell);
  for (const { kinds, throws } of GENERATOR.scatter) {
    for (const cell of range(Math.round((throws * height) / 10)).map(anyCell))
      put(random.pick<ObjectKind>(kinds), cell);
  }
  for (const y of range(height)) {
    for (const x of range(ARENA_WIDTH)) put(random.pick(GENERATOR.otherOres), { x, y });
  }
  return objects;
}

function withSealedOreTurnedToStone(layout: Layout): Layout {
  const sealed = new Set<MineObject>(unreachableOres(layout));
  const objects = layout.objects.flatMap((object) =>
    sealed.has(object) ? cellsOf(object).map((cell) => placeObject('cobble', cell)) : object,
  );
  return { ...layout, objects };
}

function turnedUpward(layout: Layout): Layout {
  const { height, start } = layout;
  return {
    ...layout,
    direction: 'up',
    start: { x: start.x, y: height - 1 - start.y },
    objects: layout.objects.map(({ kind, x, y, size, level }) =>
      placeObject(kind, { x, y: height - y - size }, level),
    ),
  };
}

export function generateArena(
  seed: number | string,
  arenaNumber: number,
  rows: { readonly least: number; readonly most: number } = ARENA_ROWS,
): ArenaMap {
  const random = seededRandom(seed, 'arena', arenaNumber);
  const height = random.integer(rows.least, rows.most);
  const layout = withSealedOreTurnedToStone({
    look: random.pick(LOOK_IDS),
    direction: 'down',
    width: ARENA_WIDTH,
    height,
    start: START,
    objects: fillDownward(random, height, arenaNumber),
  });
  return printMap(random.chance(GENERATOR.upwardChance) ? turnedUpward(layout) : layout);
}
