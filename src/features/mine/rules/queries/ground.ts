import { current, isDraft } from 'immer';
import { memoise } from '@/core/memo';
import { createGrid, type Grid } from '../map/grid';
import { isOre, type MineObject, type Ore } from '../map/layout';
import { parseMap } from '../map/text';
import type { Arena, Ground } from '../state';

const layoutOf = memoise(parseMap);

const gridOfGround = memoise(({ map, cleared }: Ground) => createGrid(layoutOf(map), cleared));

/** The cells, reach and depth. It is the same object until something is cleared. */
export const gridOf = ({ ground }: Arena): Grid =>
  gridOfGround(isDraft(ground) ? current(ground) : ground);

const objectsOfGrid = memoise((grid: Grid) =>
  grid.layout.objects.filter(({ id }) => grid.objectById(id)),
);

/** What still stands. The coin vein always does: while `veinBackAt` is set, it is a stump. */
export const objectsOf = (arena: Arena): readonly MineObject[] => objectsOfGrid(gridOf(arena));

export function oreById(arena: Arena, id: string): Ore | undefined {
  const object = gridOf(arena).objectById(id);
  return object && isOre(object) ? object : undefined;
}
