import { minBy, range } from '@/core/collections';
import { distance, type Point } from '@/core/geometry';
import type { Random } from '@/core/random';
import { MAP_SIZE } from '../../content/map';

/** The middle of the stream, from one edge of the map to the other, a point every half cell. */
export type River = readonly Point[];

const STEP = 0.5;
const BANK = 1.7;
const CROWDING_COST = 400;
const TURNING_COST = 0.6;
const MEANDER = { swing: 2.6, shortest: 1.6, longest: 2.6 };
const SMOOTHING_PASSES = 3;

interface Course {
  readonly cost: number;
  readonly point: Point;
  readonly upstream?: Course;
}

function smoothed(points: River): River {
  return points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return point;
    return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
  });
}

function pointsOf(mouth: Course | undefined): River {
  const points: Point[] = [];
  for (let course = mouth; course; course = course.upstream) points.unshift(course.point);
  return points;
}

/** The cheapest way from top to bottom that meanders about `middle` and keeps off the places. */
export function traceRiver(middle: number, places: readonly Point[], random: Random): River {
  const phase = random.between(0, 2 * Math.PI);
  const bend = random.between(MEANDER.shortest, MEANDER.longest);
  const columns = range(MAP_SIZE.width / STEP + 1);

  let courses: readonly Course[] = [];
  for (const row of range(MAP_SIZE.height / STEP + 1)) {
    const y = row * STEP;
    const wanted = middle + MEANDER.swing * Math.sin(phase + y / bend);
    const near = places.filter((place) => Math.abs(place.y - y) < BANK);
    const above = courses;
    courses = columns.map((column): Course => {
      const point = { x: column * STEP, y };
      const crowding = Math.max(0, ...near.map((place) => BANK - distance(place, point)));
      const costVia = (course: Course): number =>
        course.cost + TURNING_COST * (course.point.x - point.x) ** 2;
      const upstream = minBy(above.slice(Math.max(0, column - 2), column + 3), costVia);
      const here = Math.abs(point.x - wanted) + CROWDING_COST * crowding ** 2;
      return { point, upstream, cost: here + (upstream ? costVia(upstream) : 0) };
    });
  }
  return range(SMOOTHING_PASSES).reduce(smoothed, pointsOf(minBy(courses, ({ cost }) => cost)));
}
