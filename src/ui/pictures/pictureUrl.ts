import { type Drawing, svgDataUrl, svgDocument } from '@/art/kit';

/** Thinner ink than this vanishes, however small the picture. */
const THINNEST_INK = 0.6;

// A memo of a pure function: it holds no state that anyone can observe.
const urls = new WeakMap<Drawing, Map<number, string>>();

/** The drawing as an image address, `scale` pixels to a unit. */
export function pictureUrl(drawing: Drawing, scale = 1): string {
  const byScale = urls.get(drawing) ?? new Map<number, string>();
  const inkScale = Math.max(THINNEST_INK, Math.min(scale, Math.sqrt(scale)));
  const url = byScale.get(scale) ?? svgDataUrl(svgDocument(drawing, scale, inkScale));
  urls.set(drawing, byScale.set(scale, url));
  return url;
}

/** The scale at which the drawing's longer side is `size` pixels. */
export const scaleToFit = ({ bounds }: Drawing, size: number): number =>
  size / Math.max(bounds.width, bounds.height);

export const cssImage = (drawing: Drawing): string => `url("${pictureUrl(drawing)}")`;
