import { type Area, centreOf, clamp, overlaps, type Point } from '@/core/geometry';

const MOST_ROUNDS = 200;
/** Each push goes this much too far, or a row of three would never quite come apart. */
const SPARE = 0.5;

/** The shortest step that takes `one` off `other`. */
function wayOff(one: Area, other: Area): Point {
  const [from, to] = [centreOf(other), centreOf(one)];
  const across = (one.width + other.width) / 2 - Math.abs(to.x - from.x) + SPARE;
  const down = (one.height + other.height) / 2 - Math.abs(to.y - from.y) + SPARE;
  return across < down
    ? { x: to.x < from.x ? -across : across, y: 0 }
    : { x: 0, y: to.y < from.y ? -down : down };
}

export interface Movable {
  area: Area;
  /** What it has to keep off, besides the others. */
  readonly obstacles: readonly Area[];
}

/** Nudges the areas until all are inside `room`, and none overlaps another or an obstacle. */
export function spread(movables: readonly Movable[], room: Area): void {
  function move(movable: Movable, step: Point, share: number): void {
    const { x, y, width, height } = movable.area;
    movable.area = {
      x: clamp(x + step.x * share, room.x, room.x + room.width - width),
      y: clamp(y + step.y * share, room.y, room.y + room.height - height),
      width,
      height,
    };
  }

  for (const movable of movables) move(movable, { x: 0, y: 0 }, 0);
  for (let round = 0, isSettled = false; !isSettled && round < MOST_ROUNDS; round++) {
    isSettled = true;
    for (const one of movables) {
      for (const other of movables) {
        if (one === other || !overlaps(one.area, other.area)) continue;
        const step = wayOff(one.area, other.area);
        move(one, step, 0.5);
        move(other, step, -0.5);
        isSettled = false;
      }
      for (const obstacle of one.obstacles) {
        if (!overlaps(one.area, obstacle)) continue;
        move(one, wayOff(one.area, obstacle), 1);
        isSettled = false;
      }
    }
  }
}
