import { box, fill, layers, line, nib, oval, repeat, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

const LOG = 8;

interface LogWall {
  readonly width: number;
  /** Best as a multiple of 8, the thickness of a log. */
  readonly height: number;
  readonly colour?: Colour;
}

export function logWall({ width, height, colour = palette.wood }: LogWall): Svg {
  const left = -width / 2;
  const count = Math.max(1, Math.round(height / LOG));
  const thickness = height / count;
  const courses = (part: (top: number) => string): string =>
    repeat(count, (index) => part(index * thickness - height));
  const endsAt = (x: number): string =>
    courses((top) => oval(x, top + thickness / 2, thickness / 2));
  return layers(
    shape(box(left, -height, width, height), colour, { stroke: nib.building }),
    fill(
      courses((top) => box(left, top + thickness - 2.5, width, 2.5)),
      palette.ink,
      0.16,
    ),
    line(
      courses((top) => `M${left} ${top}h${width}`),
      { width: nib.pattern },
    ),
    shadow(box(left, -height, width, 6)),
    shape(endsAt(left + 1) + endsAt(-left - 1), palette.lightWood, { stroke: 0.9 }),
  );
}
