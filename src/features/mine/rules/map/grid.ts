import { memoise } from '@/core/memo';
import {
  type Cell,
  cellsBeside,
  cellsOf,
  depthOfRow,
  isInside,
  type Layout,
  type MineObject,
} from './layout';

/** A layout with some of its objects gone, and the reach that this leaves. */
export interface Grid {
  readonly layout: Layout;
  readonly objectAt: (cell: Cell) => MineObject | undefined;
  readonly objectById: (id: string) => MineObject | undefined;
  readonly isReachable: (cell: Cell) => boolean;
  /** From the start outward. */
  readonly reach: readonly Cell[];
  readonly depth: number;
}

export const indexOf = ({ width }: Layout, { x, y }: Cell): number => y * width + x;

const lookupsOf = memoise((layout: Layout) => {
  const byCell = Array.from<MineObject | undefined>({ length: layout.width * layout.height });
  for (const object of layout.objects) {
    for (const cell of cellsOf(object)) {
      if (isInside(layout, cell)) byCell[indexOf(layout, cell)] = object;
    }
  }
  return { byCell, byId: new Map(layout.objects.map((object) => [object.id, object])) };
});

export function createGrid(layout: Layout, cleared: readonly string[] = []): Grid {
  const { byCell, byId } = lookupsOf(layout);
  const gone = new Set(cleared);
  const standing = (object?: MineObject): MineObject | undefined =>
    object && !gone.has(object.id) ? object : undefined;
  const objectAt = (cell: Cell): MineObject | undefined =>
    isInside(layout, cell) ? standing(byCell[indexOf(layout, cell)]) : undefined;

  const reached = new Uint8Array(byCell.length);
  const reach: Cell[] = [];
  let depth = 0;

  function flood(cell: Cell): void {
    const index = indexOf(layout, cell);
    if (reached[index] || !isInside(layout, cell) || standing(byCell[index])) return;
    reached[index] = 1;
    reach.push(cell);
    depth = Math.max(depth, depthOfRow(layout, cell.y));
  }

  flood(layout.start);
  for (const cell of reach) cellsBeside(cell).forEach(flood);

  return {
    layout,
    reach,
    depth,
    objectAt,
    objectById: (id) => standing(byId.get(id)),
    isReachable: (cell) => isInside(layout, cell) && reached[indexOf(layout, cell)] === 1,
  };
}

export const touchesReach = (grid: Grid, place: Cell | MineObject): boolean =>
  cellsBeside(place).some(grid.isReachable);
