import { type Colour, mix, palette } from '../palette';
import { rounded } from './outline';
import type { Svg } from './paint';

interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** A further scale of the height alone. */
  readonly stretch?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
  readonly flip?: boolean;
}

/** Parts in painting order, back to front. */
export const layers = (...parts: readonly (Svg | false | undefined)[]): Svg =>
  parts.filter(Boolean).join('');

export const repeat = (count: number, part: (index: number) => string): string =>
  Array.from({ length: Math.ceil(count) }, (_, index) => part(index)).join('');

export const each = <Item>(
  items: readonly Item[],
  part: (item: Item, index: number) => string,
): string => items.map((item, index) => part(item, index)).join('');

export function place(placement: Placement, ...parts: readonly (Svg | false | undefined)[]): Svg {
  const { x = 0, y = 0, scale = 1, stretch = 1, turn = 0, flip = false } = placement;
  const transform = `translate(${rounded(x)} ${rounded(y)}) rotate(${rounded(turn)}) scale(${flip ? -scale : scale} ${scale * stretch})`;
  return `<g transform="${transform}">${layers(...parts)}</g>`;
}

/** The right half of a symmetrical thing, together with its left. */
export const mirrored = (...half: readonly Svg[]): Svg =>
  layers(...half) + place({ flip: true }, ...half);

export const scaleInk = (art: Svg, factor: number): Svg =>
  art.replaceAll(
    /stroke-width="([\d.]+)" vector-effect/g,
    (_, width: string) => `stroke-width="${rounded(Number(width) * factor)}" vector-effect`,
  );

/** Pushes a part into the distance: its colours fade toward the sky and its ink thins. */
export function haze(art: Svg, share: number, sky: Colour = palette.sky): Svg {
  const faded = art.replaceAll(
    /"(#[\da-f]{6})"/gi,
    (_, colour: Colour) => `"${mix(colour, sky, share)}"`,
  );
  return scaleInk(faded, 0.7);
}
