import { type Drawing, place, type Svg } from '@/art/kit';
import type { Area, Point } from '@/core/geometry';

/** Left, top, right and bottom of all the ink, outlines included. */
type Extent = readonly [number, number, number, number];

/** How a part moves: `arm` strikes, `guard` blocks, `legs` stay planted. */
export type Role = 'legs' | 'body' | 'head' | 'arm' | 'guard' | 'wing' | 'tail';

export interface Part {
  readonly role: Role;
  readonly pivot: Point;
  readonly extent: Extent;
  readonly draw: () => Svg;
}

/** A jointed paper puppet with its origin on the ground. Heroes face right, and enemies left. */
export interface Figure {
  /** Back to front, all drawn in the figure's own coordinates. */
  readonly parts: readonly Part[];
  /** The circle that its portrait shows. */
  readonly face: Point & { readonly radius: number };
  readonly floats?: boolean;
}

export function boundsOf(parts: readonly Part[]): Area {
  const edges = (side: 0 | 1 | 2 | 3): number[] => parts.map(({ extent }) => extent[side]);
  const [x, y] = [Math.min(...edges(0)), Math.min(...edges(1))];
  return { x, y, width: Math.max(...edges(2)) - x, height: Math.max(...edges(3)) - y };
}

/** The part alone, with its origin moved to its pivot. */
export function cutOut(part: Part): Drawing {
  const { x, y, width, height } = boundsOf([part]);
  return {
    bounds: { x: x - part.pivot.x, y: y - part.pivot.y, width, height },
    draw: () => place({ x: -part.pivot.x, y: -part.pivot.y }, part.draw()),
  };
}
