import { clamp, overlaps, type Area } from '@/core/geometry';
import { type ObjectKind, SHAPES } from '../content/objects';
import {
  type Cell,
  type Footprint,
  isSameCell,
  type Layout,
  placeObject,
} from '../rules/map/layout';

export type Tool = ObjectKind | 'eraser' | 'start';

const squareOf = ({ x, y, size }: Footprint): Area => ({ x, y, width: size, height: size });

/** The cells that the tool would cover here, pushed back inside the arena. */
export function footprintAt(layout: Layout, tool: Tool, cell: Cell): Footprint {
  const size = tool === 'eraser' || tool === 'start' ? 1 : SHAPES[tool].size;
  return {
    x: clamp(cell.x, 0, layout.width - size),
    y: clamp(cell.y, 0, layout.height - size),
    size,
  };
}

/** Paints one cell. Whatever was under the new footprint goes, so objects never overlap. */
export function paint(layout: Layout, tool: Tool, cell: Cell, level: number): Layout {
  const footprint = footprintAt(layout, tool, cell);
  const covers = (other: Footprint): boolean => overlaps(squareOf(footprint), squareOf(other));
  const objects = layout.objects.filter((object) => !covers(object));
  if (tool === 'eraser') return { ...layout, objects };
  if (tool === 'start') return { ...layout, objects, start: { x: footprint.x, y: footprint.y } };
  if (covers({ ...layout.start, size: 1 })) return layout;
  return { ...layout, objects: [...objects, placeObject(tool, footprint, level)] };
}

export function resize(layout: Layout, height: number): Layout {
  const start = { x: layout.start.x, y: Math.min(layout.start.y, height - 1) };
  const objects = layout.objects.filter(({ y, size }) => y + size <= height);
  return isSameCell(start, layout.start)
    ? { ...layout, height, objects }
    : paint({ ...layout, height, objects }, 'start', start, 1);
}

/** Puts the start in the row just above or just below all objects, adding that row if there is none. */
export function snapStart(layout: Layout, side: 'above' | 'below'): Layout {
  const { x } = layout.start;
  if (side === 'below') {
    const y = Math.max(0, ...layout.objects.map((object) => object.y + object.size));
    return { ...layout, direction: 'up', height: Math.max(layout.height, y + 1), start: { x, y } };
  }
  const top = Math.min(layout.height, ...layout.objects.map(({ y }) => y));
  const added = top === 0 ? 1 : 0;
  return {
    ...layout,
    direction: 'down',
    height: layout.height + added,
    start: { x, y: top + added - 1 },
    objects: layout.objects.map((object) =>
      placeObject(object.kind, { x: object.x, y: object.y + added }, object.level),
    ),
  };
}
