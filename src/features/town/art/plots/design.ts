import { type Drawing, each, layers, place, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { cockerel } from '@/art/realm/goods';
import { bit, groundShadow, ink } from '@/art/realm/parts';
import type { Point } from '@/core/geometry';
import { TOP_LEVEL } from '../../content/buildings';

type ByStage<Value> = readonly [Value, Value, Value, Value];

type Part = () => Svg;

/** The level at which each stage is built. */
const STAGE_LEVELS = [1, 3, 6, 9];
const ADDITION_LEVELS = [2, 4, 5, 7, 8];

/** How a building grows: it is rebuilt three times, and gains something at each level between. */
export interface Design {
  readonly stages: ByStage<Part>;
  /** Each stays once it has come. They are drawn over the building. */
  readonly additions: readonly [Part, Part, Part, Part, Part];
  /** Where the golden cockerel perches at the top level. */
  readonly summit: Point;
  readonly chimney?: ByStage<Point>;
  /** A part that turns: sails, or a saw. */
  readonly wheel?: {
    readonly drawing: Drawing;
    readonly hubs: ByStage<Point>;
    readonly secondsPerTurn: number;
  };
  /** What the townsfolk keep on the plot until it is built on. */
  readonly fallow?: Part;
}

export const atStage = <Value>(values: ByStage<Value>, level: number): Value =>
  values[STAGE_LEVELS.findLastIndex((first) => first <= level)] ?? values[0];

const peg = (): Svg =>
  bit('M-1.5 1v-14h3v14Z', palette.lightWood) + bit('M1.5 -13l8 2.5l-8 3Z', palette.cinnabar);

const markedOut = (fallow: Part | undefined): Svg =>
  layers(
    shape('-50,2! -40,-26! 0,-28 40,-26! 50,2! 0,4', palette.sand, {
      stroke: 0.8,
      ink: palette.ochre,
    }),
    ink('M-50 -5L-40 -32Q0 -26 40 -32L50 -5', 1, palette.darkWood),
    each([-40, 40], (x) => place({ x, y: -25 }, peg())),
    fallow?.(),
    ink('M-50 -5Q0 5 50 -5', 1, palette.darkWood),
    each([-50, 50], (x) => place({ x, y: 3 }, peg())),
  );

export const built = ({ stages, additions, summit, fallow }: Design, level: number): Svg =>
  level === 0
    ? markedOut(fallow)
    : layers(
        groundShadow(level < 3 ? 42 : 52),
        level >= TOP_LEVEL && place(summit, cockerel()),
        atStage(stages, level)(),
        each(additions.slice(0, ADDITION_LEVELS.filter((first) => first <= level).length), (part) =>
          part(),
        ),
      );
