import { minBy } from '@/core/collections';
import { type Area, overlaps, type Point, widened } from '@/core/geometry';

/** In screen pixels: about as far as a march's tag moves between two measurements. */
const GAP = 3;

interface Label {
  readonly area: Area;
  /** The longest step it may take. */
  readonly reach: number;
  /** What it must keep off, though others needn't. */
  readonly shuns?: readonly Area[];
}

const moved = (area: Area, { x, y }: Point): Area => ({ ...area, x: area.x + x, y: area.y + y });
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

/** The steps along one axis that end just short of another span, or just past it. */
const past = (from: number, length: number, otherFrom: number, otherLength: number): number[] => [
  Math.floor(otherFrom - from - length - GAP),
  Math.ceil(otherFrom + otherLength - from + GAP),
];

function shortestStep({ area, reach }: Label, taken: readonly Area[]): Point | undefined {
  const near = taken.filter((other) => overlaps(widened(area, { x: reach, y: reach }), other));
  const across = [0, ...near.flatMap(({ x, width }) => past(area.x, area.width, x, width))];
  const down = [0, ...near.flatMap(({ y, height }) => past(area.y, area.height, y, height))];
  const clear = across
    .flatMap((x) => down.map((y) => ({ x, y })))
    .filter((step) => lengthOf(step) <= reach)
    .filter((step) => !near.some((other) => overlaps(moved(area, step), other)));
  return minBy(clear, lengthOf);
}

/** For each label, the shortest step clear of `fixed` and of those before it: none if it has no room. */
export function stepsApart(
  labels: readonly Label[],
  fixed: readonly Area[],
): (Point | undefined)[] {
  const taken = [...fixed];
  return labels.map((label) => {
    const inTheWay = [...taken, ...(label.shuns ?? [])];
    const isClear = !inTheWay.some((other) => overlaps(label.area, other));
    const step = isClear ? { x: 0, y: 0 } : shortestStep(label, inTheWay);
    if (step) taken.push(moved(label.area, step));
    return step;
  });
}
