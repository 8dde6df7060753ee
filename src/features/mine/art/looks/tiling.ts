import { type Drawing, each, type Outline, pathData, place, type Svg, through } from '@/art/kit';
import { range } from '@/core/collections';
import type { Area } from '@/core/geometry';

/** Tiles overlap by this much, so that no hairline shows between them at any zoom. */
const BLEED = 4;
const STEP = 16;

export const tile = ({ x, y, width, height }: Area, draw: () => Svg): Drawing => ({
  bounds: { x: x - BLEED, y: y - BLEED, width: width + 2 * BLEED, height: height + 2 * BLEED },
  draw,
});

/** What leaves a tile on one side comes back on the other. */
export const wrapped = (width: number, art: Svg): Svg =>
  each([-width, 0, width], (x) => place({ x }, art));

export interface Ripple {
  /** The width after which it repeats. */
  readonly period: number;
  readonly y: number;
  readonly swell: number;
  readonly phase?: number;
}

export function rippleHeight({ period, y, swell, phase = 0 }: Ripple, x: number): number {
  const angle = (x / period) * 2 * Math.PI;
  return y + swell * (Math.sin(angle + phase) + 0.35 * Math.sin(2 * angle + 2.3 * phase));
}

export const rippleLine = (ripple: Ripple): Outline =>
  pathData(
    through(
      range(ripple.period / STEP + 5).map((step) => {
        const x = (step - 2) * STEP;
        return { x, y: rippleHeight(ripple, x) };
      }),
    ),
    false,
  );

/** Everything between a ripple and a level line. */
export const rippleTo = (ripple: Ripple, y: number): Outline =>
  `${rippleLine(ripple)}V${y}H${-2 * STEP}Z`;
