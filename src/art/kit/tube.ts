import { lerp, type Point } from '@/core/geometry';
import { type Outline, polygon, segmentsThrough } from './outline';

const SAMPLES_PER_SEGMENT = 6;
const CAP_POINTS = 7;

export interface Rib extends Point {
  /** The direction of the spine here, in radians. */
  readonly angle: number;
  readonly halfWidth: number;
}

function sampleCurve(points: string): Point[] {
  return segmentsThrough(points, false).flatMap(([start, leaving, arriving, end], segment) =>
    Array.from({ length: SAMPLES_PER_SEGMENT + 1 }, (_, step) => {
      const t = step / SAMPLES_PER_SEGMENT;
      const along = (axis: 'x' | 'y'): number =>
        (1 - t) ** 3 * start[axis] +
        3 * (1 - t) ** 2 * t * leaving[axis] +
        3 * (1 - t) * t ** 2 * arriving[axis] +
        t ** 3 * end[axis];
      return { x: along('x'), y: along('y') };
    }).slice(segment === 0 ? 0 : 1),
  );
}

/** Cross-sections along a curve, whose half-widths are spread evenly from start to end. */
export function ribs(spine: string, halfWidths: readonly number[]): Rib[] {
  const samples = sampleCurve(spine);
  return samples.map((point, index) => {
    const before = samples[index - 1] ?? point;
    const after = samples[index + 1] ?? point;
    const position = (index / (samples.length - 1)) * (halfWidths.length - 1);
    const from = halfWidths[Math.floor(position)] ?? 0;
    return {
      ...point,
      angle: Math.atan2(after.y - before.y, after.x - before.x),
      halfWidth: lerp(from, halfWidths[Math.ceil(position)] ?? from, position % 1),
    };
  });
}

/** A point across a rib, from one edge (−1) through the spine (0) to the other (1). */
export const across = (rib: Rib, side: number): Point => ({
  x: rib.x - Math.sin(rib.angle) * rib.halfWidth * side,
  y: rib.y + Math.cos(rib.angle) * rib.halfWidth * side,
});

/** A tapered ribbon: a neck, a tail, a branch, a road. Narrower `sides` give a stripe along it. */
export function tube(
  spine: string,
  halfWidths: readonly number[],
  sides: readonly [number, number] = [1, -1],
): Outline {
  const sections = ribs(spine, halfWidths);
  return polygon([
    ...sections.map((rib) => across(rib, sides[0])),
    ...sections.map((rib) => across(rib, sides[1])).toReversed(),
  ]);
}

const roundCap = (rib: Rib | undefined, fromSide: 1 | -1): Point[] =>
  rib
    ? Array.from({ length: CAP_POINTS }, (_, index) =>
        across({ ...rib, angle: rib.angle - ((index + 1) * Math.PI) / (CAP_POINTS + 1) }, fromSide),
      )
    : [];

/** A tube with round ends, so that a shoulder or a knee shows no cut. */
export function limb(spine: string, halfWidths: readonly number[]): Outline {
  const sections = ribs(spine, halfWidths);
  return polygon([
    ...sections.map((rib) => across(rib, 1)),
    ...roundCap(sections.at(-1), 1),
    ...sections.map((rib) => across(rib, -1)).toReversed(),
    ...roundCap(sections[0], -1),
  ]);
}
