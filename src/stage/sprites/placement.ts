import type { Colour } from '@/art/palette';
import { toRadians } from '@/core/geometry';

/** Where and how to draw. Each field is relative to the enclosing `pen.group`. */
export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** A further scale of the height alone. */
  readonly stretch?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
  readonly flip?: boolean;
  readonly opacity?: number;
  /** Multiplies the colours: a shade, or the colour of something drawn in white. */
  readonly tint?: Colour;
  /** Blends toward one flat colour: a flash, a haze, a silhouette. */
  readonly wash?: { readonly colour: Colour; readonly share: number };
}

/** Placements multiplied out: an affine matrix, and the colouring in force. */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  readonly tint: Placement['tint'];
  readonly wash: Placement['wash'];
}

export const IDENTITY: Transform = {
  a: 1,
  b: 0,
  c: 0,
  d: 1,
  x: 0,
  y: 0,
  opacity: 1,
  tint: undefined,
  wash: undefined,
};

export function within(outer: Transform, placement: Placement): Transform {
  const { x = 0, y = 0, scale = 1, stretch = 1, turn = 0, flip = false, opacity = 1 } = placement;
  const radians = toRadians(turn);
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  const scaleX = flip ? -scale : scale;
  const scaleY = scale * stretch;
  return {
    a: (outer.a * cos + outer.c * sin) * scaleX,
    b: (outer.b * cos + outer.d * sin) * scaleX,
    c: (outer.c * cos - outer.a * sin) * scaleY,
    d: (outer.d * cos - outer.b * sin) * scaleY,
    x: outer.a * x + outer.c * y + outer.x,
    y: outer.b * x + outer.d * y + outer.y,
    opacity: outer.opacity * opacity,
    tint: placement.tint ?? outer.tint,
    wash: placement.wash ?? outer.wash,
  };
}
