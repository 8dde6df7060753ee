import { channelsOf, type Colour } from '@/art/palette';
import type { Area, Point } from '@/core/geometry';
import type { BakedSheet, Region } from '../atlas/bake';
import { IDENTITY, type Placement, type Transform, within } from './placement';
import type { Quads } from './quads';

/** Draws into one draw call, back to front. */
export interface Pen<Name extends string> {
  readonly sprite: (name: Name, placement?: Placement) => void;
  /** A sprite whose columns are moved down by `bendAt`, from its left (0) to its right (1). */
  readonly bent: (name: Name, placement: Placement, bendAt: (share: number) => number) => void;
  readonly box: (area: Area, colour: Colour, opacity?: number) => void;
  readonly line: (
    points: readonly Point[],
    width: number,
    colour: Colour,
    opacity?: number,
  ) => void;
  /** Moves, turns and colours all that `paint` draws, as one: a body with its limbs. */
  readonly group: (placement: Placement, paint: () => void) => void;
}

const BEND_COLUMNS = 10;
const WHITE: Colour = '#FFFFFF';
/** A line's quad reaches this far past the white square, and so gets a soft edge. */
const FEATHER = 0.2;
const HALF_LINE = 0.5 + FEATHER;

const isColouredAlike = (one: Transform, other: Transform): boolean =>
  one.opacity === other.opacity && one.tint === other.tint && one.wash === other.wash;

export function createPen<Name extends string>(
  { regions, solid }: Omit<BakedSheet<Name>, 'image'>,
  quads: Quads,
): Pen<Name> {
  const solidU = solid.x + solid.width / 2;
  const solidV = solid.y + solid.height / 2;
  let outer = IDENTITY;
  // No real placement has this opacity, so the first one always sets the colour.
  let active = { ...IDENTITY, opacity: -1 };

  function dip(placement: Placement): void {
    const before = active;
    active = within(outer, placement);
    if (isColouredAlike(before, active)) return;
    const { opacity, tint = WHITE, wash } = active;
    const washed = wash?.share ?? 0;
    channelsOf(tint).forEach((value, channel) => {
      quads.colour[channel] = (value / 255) * (1 - washed) * opacity;
    });
    quads.colour[3] = opacity;
    channelsOf(wash?.colour ?? WHITE).forEach((value, channel) => {
      quads.colour[4 + channel] = (value / 255) * washed * opacity;
    });
  }

  function vertex(x: number, y: number, u: number, v: number): void {
    const { a, b, c, d } = active;
    quads.addVertex(a * x + c * y + active.x, b * x + d * y + active.y, u, v);
  }

  function column({ bounds, uv }: Region, share: number, drop: number): void {
    const x = bounds.x + bounds.width * share;
    const u = uv.x + uv.width * share;
    vertex(x, bounds.y + drop, u, uv.y);
    vertex(x, bounds.y + bounds.height + drop, u, uv.y + uv.height);
  }

  function whole(region: Region, placement: Placement): void {
    dip(placement);
    column(region, 0, 0);
    column(region, 1, 0);
  }

  function regionOf(name: Name): Region {
    const region = regions.get(name);
    if (!region) throw new Error(`The atlas has no picture named "${name}"`);
    return region;
  }

  function crossSection(points: readonly Point[], index: number, width: number): void {
    const point = points[index] ?? { x: 0, y: 0 };
    const before = points[index - 1] ?? point;
    const after = points[index + 1] ?? point;
    const angle = Math.atan2(after.y - before.y, after.x - before.x);
    const x = Math.sin(angle) * width * HALF_LINE;
    const y = Math.cos(angle) * width * HALF_LINE;
    vertex(point.x + x, point.y - y, solidU, solidV - HALF_LINE * solid.height);
    vertex(point.x - x, point.y + y, solidU, solidV + HALF_LINE * solid.height);
  }

  return {
    sprite: (name, placement = {}) => whole(regionOf(name), placement),
    box: (bounds, tint, opacity) =>
      whole({ bounds, uv: { x: solidU, y: solidV, width: 0, height: 0 } }, { tint, opacity }),
    bent: (name, placement, bendAt) => {
      const region = regionOf(name);
      dip(placement);
      for (let index = 0; index < BEND_COLUMNS; index++) {
        const [left, right] = [index / BEND_COLUMNS, (index + 1) / BEND_COLUMNS];
        column(region, left, bendAt(left));
        column(region, right, bendAt(right));
      }
    },
    line: (points, width, tint, opacity) => {
      dip({ tint, opacity });
      for (let index = 1; index < points.length; index++) {
        crossSection(points, index - 1, width);
        crossSection(points, index, width);
      }
    },
    group: (placement, paint) => {
      const before = outer;
      outer = within(before, placement);
      paint();
      outer = before;
    },
  };
}
