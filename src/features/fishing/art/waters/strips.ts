import {
  box,
  type Drawing,
  each,
  fill,
  layers,
  line,
  pathData,
  place,
  repeat,
  rounded,
  type Sheet,
  shape,
  type Svg,
  through,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';

/** Ridges and waves repeat sideways after this many units. */
export const TILE = 800;
/** The further stretch of shore and bed that only a wide window shows. */
export const BEYOND = 480;
const STEP = 20;
const FAR_WATER = -55;
const DEPTH = 450;

export type Scenery = Sheet<
  | 'shore'
  | 'shoreBeyond'
  | 'water'
  | 'bed'
  | 'bedBeyond'
  | 'wonder'
  | 'weed'
  | 'floater'
  | 'critter'
  | 'drifter'
>;

interface Ridge {
  readonly y: number;
  readonly swell: number;
  /** A whole number of them to a tile, so that tiles join. */
  readonly crests: number;
  readonly phase?: number;
}

function ridgeLine({ y, swell, crests, phase = 0 }: Ridge): string {
  const knots = range(TILE / STEP + 3).map((index) => {
    const x = (index - 1) * STEP;
    const angle = (x / TILE) * 2 * Math.PI;
    return {
      x,
      y: y + swell * (Math.sin(angle * crests + phase) + 0.3 * Math.sin(angle * (crests * 2 + 1))),
    };
  });
  return pathData(through(knots), false);
}

interface Layer extends Ridge {
  readonly colour: Colour;
  readonly stroke?: number;
}

/** Everything below a wavy edge. */
export const layer = ({ colour, stroke = 0, ...ridge }: Layer): Svg =>
  shape(`${ridgeLine(ridge)}V${DEPTH + STEP}H${-STEP}Z`, colour, { stroke });

export const at = (x: number, y: number, scale: number, art: Svg): Svg =>
  place({ x, y, scale }, art);

export const tile = (top: number, bottom: number, draw: () => Svg): Drawing => ({
  bounds: { x: 0, y: top, width: TILE, height: bottom - top },
  draw,
});

export const beyond = ({ bounds, draw }: Drawing): Drawing => ({
  bounds: { ...bounds, width: BEYOND },
  draw,
});

/** The water between the boat and the far bank, down to the crests of the near `surface`. */
export function farWater(colour: Colour, surface: Colour, ripple = 'h24'): Svg {
  const random = seededRandom('far water');
  const ripples = repeat(
    34,
    (index) => `M${index * 22 + 6} ${rounded(random.between(FAR_WATER + 8, -6))}${ripple}`,
  );
  return layers(
    shape(box(-STEP, FAR_WATER, TILE + 2 * STEP, 80), colour, { stroke: 1.1 }),
    fill(box(0, FAR_WATER, TILE, 5), palette.ink, 0.1),
    line(ripples, { width: 1.3, colour: palette.cream, opacity: 0.85 }),
    shape(
      `M${-STEP} -2${'q12 1 20 -4q8 5 20 4'.repeat(TILE / 40 + 1)}V${STEP}H${-STEP}Z`,
      surface,
      { stroke: 1.2 },
    ),
  );
}

const RIPPLE = 'q8 -5 16 0t16 0';
const CURL = 'q10 2 17 -7c5 -7 15 -6 15 1c0 6 -9 6 -8 1m-3 6q12 5 24 -2';
const SMALL_FRY = '9,0! 2,-3.5 -6,0! -11,-4! -11,4! -6,0! 2,3.5';

/** Bands from the surface down, with shafts of light and far shoals. */
export function depths(colours: readonly [Colour, ...Colour[]]): Drawing {
  return tile(0, DEPTH, () => {
    const random = seededRandom('depths', colours[0]);
    const bands = each(colours.slice(1), (colour, index) => {
      const ridge = {
        y: ((index + 0.85) * DEPTH) / colours.length,
        swell: 5,
        crests: 4,
        phase: index * 2,
      };
      return layers(
        layer({ ...ridge, colour }),
        line(ridgeLine(ridge), { colour: darken(colour, 0.35), opacity: 0.5 }),
        each([6, 12, 19], (below, echo) =>
          line(ridgeLine({ ...ridge, y: ridge.y + below }), {
            colour: palette.cream,
            opacity: 0.3 - echo * 0.09,
          }),
        ),
      );
    });
    const shafts = each([150, 250, 350, 560, 700], (x, index) =>
      fill(
        `M${x} 0h${20 + (index % 3) * 10}l${-70 + (index % 3) * 14} ${DEPTH}h-62Z`,
        palette.cream,
        0.055,
      ),
    );
    const shoals = each(
      [
        { x: 40, y: 150 },
        { x: 280, y: 270 },
        { x: 520, y: 110 },
        { x: 660, y: 240 },
      ],
      ({ x, y }) =>
        repeat(6, (index) =>
          at(
            x + index * 12,
            y + random.between(0, 28),
            0.7,
            fill(SMALL_FRY, darken(colours[0], 0.8), 0.16),
          ),
        ),
    );
    const eddies = repeat(
      26,
      (index) =>
        `M${index * 29 + 6} ${rounded(24 + ((index * 0.382) % 1) * (DEPTH - 90))}${index % 2 ? CURL : RIPPLE}`,
    );
    return layers(
      fill(box(0, 0, TILE, DEPTH), colours[0]),
      bands,
      shafts,
      shoals,
      line(eddies, { colour: palette.cream, opacity: 0.36 }),
    );
  });
}

/** The bottom: a far bank of silt, the ground, and what lies on it. */
export function bed(ground: Colour, things: () => Svg): Drawing {
  return tile(-110, 0, () => {
    const random = seededRandom('grit');
    const grit = repeat(150, () => `M${random.integer(4, TILE - 4)} ${random.integer(-28, -2)}h1`);
    return layers(
      layer({ y: -50, swell: 8, crests: 3, phase: 2, colour: darken(ground, 0.42) }),
      layer({ y: -36, swell: 4, crests: 4, colour: ground, stroke: 1.5 }),
      line(grit, { width: 1.6, opacity: 0.35 }),
      things(),
    );
  });
}
