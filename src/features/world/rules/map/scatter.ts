import { type Area, contains, distance, type Point } from '@/core/geometry';
import type { Random } from '@/core/random';
import { MAP_MARGIN, MAP_SIZE } from '../../content/map';

export const LAND: Area = {
  x: MAP_MARGIN,
  y: MAP_MARGIN,
  width: MAP_SIZE.width - 2 * MAP_MARGIN,
  height: MAP_SIZE.height - 2 * MAP_MARGIN,
};

/** A crowded ring grows by this many cells with each miss, so the search always ends. */
const WIDENING = 0.01;
const TRIES_BEFORE_WIDENING = 200;
const MOST_TRIES = 20_000;

const toTenths = (value: number): number => Math.round(value * 10) / 10;

export const pointIn = (area: Area, random: Random): Point => ({
  x: toTenths(area.x + random.share() * area.width),
  y: toTenths(area.y + random.share() * area.height),
});

export const isClearOf = (others: readonly Point[], gap: number, point: Point): boolean =>
  others.every((other) => distance(other, point) >= gap);

export function findSpot(
  propose: (misses: number) => Point,
  suits: (point: Point, misses: number) => boolean,
): Point {
  for (let misses = 0; misses < MOST_TRIES; misses++) {
    const point = propose(misses);
    if (contains(LAND, point) && suits(point, misses)) return point;
  }
  throw new Error('The world map has no room left');
}

interface Ring {
  readonly centre: Point;
  readonly least: number;
  readonly most: number;
}

/** Drawn from the ring's square, since sines may differ between browsers and a map must not. */
export function findSpotInRing(
  { centre, least, most }: Ring,
  random: Random,
  suits: (point: Point) => boolean,
): Point {
  const reach = (misses: number): number =>
    most + Math.max(0, misses - TRIES_BEFORE_WIDENING) * WIDENING;
  return findSpot(
    (misses) => {
      const radius = reach(misses);
      const corner = { x: centre.x - radius, y: centre.y - radius };
      return pointIn({ ...corner, width: 2 * radius, height: 2 * radius }, random);
    },
    (point, misses) => {
      const away = distance(centre, point);
      return away >= least && away <= reach(misses) && suits(point);
    },
  );
}
