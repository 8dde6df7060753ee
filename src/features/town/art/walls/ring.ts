import type { Drawing } from '@/art/kit';
import { range } from '@/core/collections';
import { type Point, toRadians } from '@/core/geometry';
import type { Ring } from '../layout/composition';
import { sized } from '../sized';
import { rampart } from './rampart';

const POST_SPACING = 8.6;
/** Where the wall runs toward the viewer its posts stand further apart, or they would clog. */
const DEPTH_SPACING = 0.6;
const SURVEY_STEPS = 3000;
/** Short stretches hug the curve, so little of each sprite is empty, and each has its own depth. */
const STRETCHES = 16;
const WALL_ROOM = { side: 7, above: 48, below: 4 };

/** Degrees run clockwise from the right-hand end, so 90 is the front. */
export const onRing = ({ x, y, radiusX, radiusY }: Ring, degrees: number): Point => ({
  x: x + radiusX * Math.cos(toRadians(degrees)),
  y: y + radiusY * Math.sin(toRadians(degrees)),
});

function postsOf(ring: Ring): Point[] {
  const spots = [onRing(ring, 0)];
  for (const step of range(SURVEY_STEPS)) {
    const spot = onRing(ring, (step * 360) / SURVEY_STEPS);
    const last = spots.at(-1) ?? spot;
    if (Math.hypot(spot.x - last.x, (spot.y - last.y) * DEPTH_SPACING) >= POST_SPACING)
      spots.push(spot);
  }
  return [...spots, onRing(ring, 0)];
}

interface Stretch {
  readonly at: Point;
  readonly drawing: Drawing;
}

function stretchOf(spots: readonly Point[], ring: Ring, level: number): Stretch {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const isFront = top + bottom > 2 * ring.y;
  // The front is sorted by its nearest post and the back by its farthest, to keep the town inside.
  const at = { x: Math.min(...xs), y: isFront ? bottom : top };
  const bounds = {
    x: -WALL_ROOM.side,
    y: top - at.y - WALL_ROOM.above,
    width: Math.max(...xs) - at.x + 2 * WALL_ROOM.side,
    height: bottom - top + WALL_ROOM.above + WALL_ROOM.below,
  };
  const posts = spots.map(({ x, y }) => ({ x: x - at.x, y: y - at.y }));
  return { at, drawing: sized(1, bounds, () => rampart({ posts, level, isFront })) };
}

export function stretchesOf(ring: Ring, level: number): Stretch[] {
  const spots = postsOf(ring);
  const cut = (index: number): number => Math.round((index * (spots.length - 1)) / STRETCHES);
  return range(STRETCHES).map((index) =>
    stretchOf(spots.slice(cut(index), cut(index + 1) + 1), ring, level),
  );
}
