import type { Area } from '@/core/geometry';
import { scaleInk } from './arrange';
import type { Svg } from './paint';

/** A finished picture. Its origin (0, 0) is the point it is placed by and turns about. */
export interface Drawing {
  readonly bounds: Area;
  /** Called only when the picture is needed, so listing many drawings costs nothing. */
  readonly draw: () => Svg;
}

/** Named drawings that are baked into one texture, or shown together in a gallery. */
export type Sheet<Name extends string = string> = Readonly<Record<Name, Drawing>>;

/** Bounds with the origin in the middle. */
export const centred = (width: number, height = width): Area => ({
  x: -width / 2,
  y: -height / 2,
  width,
  height,
});

/** Bounds with the origin on the ground, and some room below it for shadows and outlines. */
export const standing = (width: number, height: number, below = 4): Area => ({
  x: -width / 2,
  y: -height,
  width,
  height: height + below,
});

/**
 * A whole SVG file, `scale` pixels to a unit. Strokes don't scale by themselves, so they are
 * widened by `inkScale`; a small picture stays legible with ink heavier than its scale.
 */
export function svgDocument({ bounds, draw }: Drawing, scale = 1, inkScale = scale): string {
  const size = `width="${bounds.width * scale}" height="${bounds.height * scale}"`;
  const viewBox = `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBox}" stroke-linejoin="round" stroke-linecap="round">${scaleInk(draw(), inkScale)}</svg>`;
}

export const svgDataUrl = (document: string): string =>
  `data:image/svg+xml,${encodeURIComponent(document)}`;
