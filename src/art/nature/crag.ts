import { seededRandom } from '@/core/random';
import {
  each,
  fill,
  type Knot,
  layers,
  line,
  polygon,
  puff,
  repeat,
  rounded,
  shadow,
  shape,
  type Svg,
  through,
} from '../kit';
import { type Colour, palette } from '../palette';

const STEPS = 4;

interface Crag {
  readonly width: number;
  readonly height: number;
  readonly colour?: Colour;
  /** What lies on its ledges: moss, or snow. */
  readonly cover?: Colour;
  readonly seed?: number;
}

/** A stepped pillar of rock. Overlap several for a mountain. */
export function crag({
  width,
  height,
  colour = '#B59F84',
  cover = palette.moss,
  seed = 0,
}: Crag): Svg {
  const random = seededRandom('crag', seed);
  const half = width / 2;

  const flank = (side: 1 | -1): (readonly [foot: Knot, ledge: Knot])[] => {
    const levels = Array.from({ length: STEPS + 1 }, (_, step) =>
      step === 0
        ? 0
        : -height * (step / STEPS - (step < STEPS ? random.between(-0.07, 0.07) : 0.04)),
    );
    return levels.slice(1).map((top, step) => {
      const reach = half * (1 - step * 0.2) * random.between(0.95, 1.03);
      return [
        { x: side * reach, y: levels[step] ?? 0, sharp: true },
        { x: side * (reach - half * 0.08), y: top + height * 0.025, sharp: true },
      ];
    });
  };
  const [left, right] = [flank(-1), flank(1)];
  const summit = { x: -half * 0.08, y: -height, sharp: true };
  const outline = through([...left.flat(), summit, ...right.flat().toReversed()]);

  const ridge = right.flat().map(({ x, y }, index) => ({ x: x * (index % 2 ? 0.3 : 0.46), y }));
  const shadedFace = polygon([...ridge, summit, { x: width, y: -height }, { x: width, y: 0 }]);
  const cracks = repeat((width * height) / 1500, () => {
    const start = `M${rounded(half * random.between(-1, 1))} ${rounded(-height * random.share())}`;
    return `${start}l-1 ${random.integer(6, 14)}l2 3l-1 ${random.integer(4, 12)}`;
  });
  const cushion = (x: number, y: number, radiusX: number): Svg =>
    shape(puff({ x, y, radiusX, radiusY: radiusX * 0.2 }, random), cover, { stroke: 1 });
  const ledges = [...left.slice(0, -1), ...right.slice(1, -1)];
  const inside = layers(
    fill(
      polygon([{ x: -width, y: 0 }, ...left.flat().map(({ x, y }) => ({ x: x * 0.8, y })), summit]),
      palette.cream,
      0.16,
    ),
    shadow(shadedFace),
    line(cracks, { width: 0.9, opacity: 0.45 }),
    each(ledges, ([, ledge]) =>
      cushion(ledge.x * 0.86, ledge.y - height * 0.01, half * random.between(0.26, 0.42)),
    ),
    cushion(0, -height * 0.97, half * 0.45),
  );
  return shape(outline, colour, { inside, stroke: 1.6 });
}
