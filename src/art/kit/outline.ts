import { clamp, type Point } from '@/core/geometry';

/**
 * Either SVG path data, which starts with `M`, or points to draw a smooth curve through:
 * `"0,0 10,-20! 30,5"`, where `!` marks a sharp corner.
 */
export type Outline = string;

export interface Knot extends Point {
  readonly sharp?: boolean;
}

type Segment = readonly [start: Point, leaving: Point, arriving: Point, end: Point];

export const rounded = (value: number): number => Math.round(value * 100) / 100;

const pair = ({ x, y }: Point): string => `${rounded(x)},${rounded(y)}`;

function parseKnots(points: string): Knot[] {
  return points
    .trim()
    .split(/\s+/)
    .map((text) => {
      const [x = NaN, y = NaN] = text.replace('!', '').split(',').map(Number);
      if (Number.isNaN(x + y)) throw new Error(`"${text}" is not a point, in "${points}"`);
      return { x, y, sharp: text.endsWith('!') };
    });
}

/** The Catmull-Rom spline through the points, as cubic Bézier segments. */
export function segmentsThrough(points: string, closed: boolean): Segment[] {
  const knots = parseKnots(points);
  const knotAt = (index: number): Knot => {
    const held = closed ? index % knots.length : clamp(index, 0, knots.length - 1);
    return knots.at(held) ?? { x: 0, y: 0 };
  };
  const handle = (index: number, direction: 1 | -1): Point => {
    const [before, knot, after] = [knotAt(index - 1), knotAt(index), knotAt(index + 1)];
    const pull = knot.sharp ? 0 : direction / 6;
    return { x: knot.x + (after.x - before.x) * pull, y: knot.y + (after.y - before.y) * pull };
  };
  return Array.from({ length: closed ? knots.length : knots.length - 1 }, (_, index) => [
    knotAt(index),
    handle(index, 1),
    handle(index + 1, -1),
    knotAt(index + 1),
  ]);
}

export function pathData(outline: Outline, closed: boolean): string {
  if (outline.startsWith('M') || outline === '') return outline;
  const curves = segmentsThrough(outline, closed).map(
    ([start, ...rest], index) =>
      `${index === 0 ? `M${pair(start)}` : ''}C${rest.map(pair).join(' ')}`,
  );
  return curves.join('') + (closed ? 'Z' : '');
}

/** A smooth outline through points that were worked out, not typed. */
export const through = (knots: readonly Knot[]): Outline =>
  knots.map((knot) => pair(knot) + (knot.sharp ? '!' : '')).join(' ');

export const polyline = (points: readonly Point[]): Outline => `M${points.map(pair).join('L')}`;

export const polygon = (points: readonly Point[]): Outline => `${polyline(points)}Z`;

export const box = (x: number, y: number, width: number, height: number): Outline =>
  `M${pair({ x, y })}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Outline {
  const halfTurn = `a${rounded(radiusX)} ${rounded(radiusY)} 0 1 0 `;
  const across = rounded(radiusX * 2);
  return `M${pair({ x: x - radiusX, y })}${halfTurn}${across} 0${halfTurn}${-across} 0Z`;
}
