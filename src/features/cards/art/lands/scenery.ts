import { line, oval, repeat, shape, type Svg } from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import type { Area } from '@/core/geometry';
import { seededRandom } from '@/core/random';

/** A fight's backdrop has its origin on the horizon. A phone sees only the middle third of it. */
export const BACKDROP: Area = { x: -700, y: -420, width: 1400, height: 720 };

/** One land's pictures, for its fights and its map. */
export interface Scenery {
  /** Pale, so that the fighters stand out. */
  readonly backdrop: () => Svg;
  /** Dark growth for the left edge of a fight, up to 150 wide and 400 high. */
  readonly edge: () => Svg;
  /** What drifts through the air, 16 across. */
  readonly mote: () => Svg;
  /** Below zero, motes rise. */
  readonly moteFall: number;
  readonly clearing: Colour;
  readonly wilds: Colour;
  /** One tree or crag of the wilds around the map, up to 130 high. */
  readonly growth: (seed: number) => Svg;
  /** Small things that fill the map's empty places, up to 60 wide and 66 high. */
  readonly landmarks: readonly [() => Svg, () => Svg, () => Svg, () => Svg];
}

/** The trodden ground that the fighters stand on. */
export function arena(colour: Colour): Svg {
  const random = seededRandom('arena');
  const ruts = repeat(
    150,
    () => `M${random.integer(-620, 620)} ${random.integer(34, 280)}h${random.integer(6, 22)}`,
  );
  const pebbles = repeat(70, () =>
    shape(
      oval(random.integer(-560, 560), random.integer(70, 270), random.between(3, 6), 2.4),
      darken(colour, 0.12),
      { stroke: 0.7, ink: darken(colour, 0.4) },
    ),
  );
  return shape(
    '-610,84 -470,36 -200,24 40,30 300,22 520,42 620,90 520,170 380,260 0,284 -380,256 -520,160',
    colour,
    { stroke: 1, inside: line(ruts, { colour: palette.darkWood, opacity: 0.35 }) + pebbles },
  );
}
