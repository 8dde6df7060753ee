import type { Point } from '@/core/geometry';
import type { Drawing } from '@/art/kit';
import type { BuildingId } from '../../content/buildings';
import type { PlaceId } from '../../places';

/** How an actor differs, at some moment, from standing still on its spot. */
interface Pose {
  readonly x?: number;
  readonly y?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
  /** Negative faces the other way. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly opacity?: number;
}

export type Motion = (seconds: number) => Pose;

/** What changes in the picture without anything new to bake. */
export interface Doings {
  readonly beingBuilt: string | undefined;
  readonly soldiers: number;
}

export type Levels = Readonly<Record<BuildingId, number>>;

/** One sprite of the town. */
export interface Actor {
  readonly drawing: Drawing;
  readonly at: Point;
  /** Greater is nearer. It is `at.y` unless the actor is part of something else. */
  readonly depth?: number;
  readonly motion?: Motion;
  /** The place or building it is a part of, and lights up with. */
  readonly partOf?: PlaceId | BuildingId;
  /** It is always there, unless this says otherwise. */
  readonly isPresent?: (doings: Doings) => boolean;
}

export const offset = (origin: Point, by: Point): Point => ({
  x: origin.x + by.x,
  y: origin.y + by.y,
});
