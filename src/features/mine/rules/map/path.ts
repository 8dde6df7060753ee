import { type Grid, indexOf } from './grid';
import { type Cell, cellsBeside, isInside, isOre, type Ore } from './layout';

interface Search {
  readonly isGoal: (cell: Cell) => boolean;
  /** `Infinity` for ore that can't be dug through. */
  readonly costOf: (ore: Ore) => number;
}

interface Trail {
  readonly cell: Cell;
  readonly cost: number;
  readonly ore?: Ore;
  readonly before?: Trail;
}

function oresAlong(end: Trail): Ore[] {
  const ores = new Set<Ore>();
  for (let trail: Trail | undefined = end; trail; trail = trail.before) {
    if (trail.ore) ores.add(trail.ore);
  }
  return [...ores].toReversed();
}

/** Keeps the cheapest trail last, and among equals the oldest. */
function enqueue(frontier: Trail[], trail: Trail): void {
  frontier.splice(frontier.findLastIndex(({ cost }) => cost > trail.cost) + 1, 0, trail);
}

/** Dijkstra's search from the start: the ore to dig, in order. A big ore is paid for once. */
export function cheapestPath(grid: Grid, { isGoal, costOf }: Search): Ore[] | undefined {
  const { layout } = grid;
  const settled = new Uint8Array(layout.width * layout.height);
  const frontier: Trail[] = [{ cell: layout.start, cost: 0 }];
  for (let trail = frontier.pop(); trail; trail = frontier.pop()) {
    if (isGoal(trail.cell)) return oresAlong(trail);
    if (settled[indexOf(layout, trail.cell)]) continue;
    settled[indexOf(layout, trail.cell)] = 1;
    for (const cell of cellsBeside(trail.cell)) {
      if (!isInside(layout, cell) || settled[indexOf(layout, cell)]) continue;
      const ore = grid.objectAt(cell);
      if (ore && !isOre(ore)) continue;
      const cost = trail.cost + (ore && ore !== trail.ore ? costOf(ore) : 0);
      if (cost < Infinity) enqueue(frontier, { cell, cost, ore, before: trail });
    }
  }
  return undefined;
}
