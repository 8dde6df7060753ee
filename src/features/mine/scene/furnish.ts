import { isOneOf } from '@/core/collections';
import { centreOf, type Point } from '@/core/geometry';
import { memoise } from '@/core/memo';
import type { CommonSprite } from '../art/commonSheet';
import { TUNNELS } from '../art/looks/lookSheet';
import { SMALL_ORE_IDS } from '../content/objects';
import { type Grid, touchesReach } from '../rules/map/grid';
import {
  type Cell,
  cellsBeside,
  isInside,
  type Layout,
  type MineObject,
} from '../rules/map/layout';
import { areaOf } from './layout';
import { pickAt, shareAt } from './scatter';

type Furniture = 'ladder' | 'timbers' | 'mushrooms' | 'crystals' | 'dripstones';

/** A cell with nothing in it. */
export interface Hollow {
  readonly cell: Cell;
  readonly centre: Point;
  readonly tunnel: (typeof TUNNELS)[number];
  readonly hasRim: boolean;
  readonly furniture: Furniture | undefined;
}

export interface Figure {
  readonly object: MineObject;
  readonly centre: Point;
  readonly sprite: CommonSprite;
  readonly turn: number;
  readonly flip: boolean;
  readonly touchesReach: boolean;
}

const MOST_TILT = 7;
/** The share of small ore that is drawn plain, by how many of its neighbours are of its kind. */
const PLAIN_SHARES = [0, 0.3, 0.6, 0.7, 0.8];

/** Cleared ore is here too, so that digging changes no neighbour's look. */
const kindsIn = memoise(
  (layout: Layout) => new Map(layout.objects.map(({ x, y, kind }) => [`${x},${y}`, kind])),
);

function isPlain(layout: Layout, ore: MineObject): boolean {
  const alike = cellsBeside(ore).filter(
    ({ x, y }) => kindsIn(layout).get(`${x},${y}`) === ore.kind,
  );
  return shareAt(ore, 'plain') < (PLAIN_SHARES[alike.length] ?? 0);
}

export function figureOf(grid: Grid, object: MineObject): Figure {
  const { kind } = object;
  const placed = {
    object,
    centre: centreOf(areaOf(object)),
    touchesReach: touchesReach(grid, object),
  };
  if (!isOneOf(SMALL_ORE_IDS, kind)) return { ...placed, sprite: kind, turn: 0, flip: false };
  return {
    ...placed,
    sprite: isPlain(grid.layout, object)
      ? `plain:${kind}`
      : pickAt<CommonSprite>([kind, `second:${kind}`, `third:${kind}`], object, 'variant'),
    turn: (shareAt(object, 'tilt') * 2 - 1) * MOST_TILT,
    flip: shareAt(object, 'flip') < 0.5,
  };
}

const isOpen = (grid: Grid, cell: Cell): boolean =>
  isInside(grid.layout, cell) && !grid.objectAt(cell);

function furnitureOf(grid: Grid, cell: Cell): Furniture | undefined {
  const { x, y } = cell;
  const [above, below] = [isOpen(grid, { x, y: y - 1 }), isOpen(grid, { x, y: y + 1 })];
  const isWorked = grid.isReachable(cell);
  const luck = shareAt(cell, 'furniture');
  if (isWorked && (above || below) && isLadderColumn(grid, cell)) return 'ladder';
  if (isWorked && !above && !below && luck < 0.5) return 'timbers';
  if (!below && luck > 0.6) return luck > 0.8 ? 'mushrooms' : 'crystals';
  return !above && y > 0 && luck < 0.6 ? 'dripstones' : undefined;
}

/** A ladder runs the whole height of a shaft that is one cell wide somewhere. */
function isLadderColumn(grid: Grid, { x, y }: Cell): boolean {
  const isNarrow = (row: number): boolean =>
    !isOpen(grid, { x: x - 1, y: row }) && !isOpen(grid, { x: x + 1, y: row });
  return [-1, 1].some((step) => {
    for (let row = y; isOpen(grid, { x, y: row }); row += step) if (isNarrow(row)) return true;
    return false;
  });
}

function hollowAt(grid: Grid, cell: Cell): Hollow {
  return {
    cell,
    centre: centreOf(areaOf(cell)),
    tunnel: pickAt<Hollow['tunnel']>(TUNNELS, cell, 'tunnel'),
    hasRim: !cellsBeside(cell).every((beside) => isOpen(grid, beside)),
    furniture: furnitureOf(grid, cell),
  };
}

export interface Furnished {
  readonly hollows: readonly Hollow[];
  readonly figures: readonly Figure[];
}

/** How each cell is drawn. Worked out once for each clearing, to keep it out of the frames. */
export const furnish = memoise((grid: Grid): Furnished => {
  const { width, height, objects } = grid.layout;
  const cells = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
  return {
    hollows: cells.filter((cell) => isOpen(grid, cell)).map((cell) => hollowAt(grid, cell)),
    figures: objects
      .filter(({ id }) => grid.objectById(id))
      .map((object) => figureOf(grid, object)),
  };
});
