import {
  layers,
  line,
  nib,
  type Outline,
  oval,
  place,
  scaleInk,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';

/** A wall, a roof or a body, with its patterns and shadow inside. */
export const solid = (outline: Outline, colour: Colour, ...inside: readonly Svg[]): Svg =>
  shape(outline, colour, { inside: layers(...inside), stroke: nib.prop });

/** A small shape in fine ink. */
export const bit = (outline: Outline, colour: Colour, ...inside: readonly Svg[]): Svg =>
  shape(outline, colour, { inside: layers(...inside), stroke: 0.9 });

export const ink = (outline: Outline, width = 1, colour: Colour = palette.ink): Svg =>
  line(outline, { width, colour });

/** Seams, grain and joints. */
export const hatch = (outline: Outline): Svg => line(outline, { width: 0.7, opacity: 0.5 });

/** An outlined stroke: a pole, a beam, a spoke. It keeps its width when scaled, like all ink. */
export const beam = (outline: Outline, width = 2, colour: Colour = palette.wood): Svg =>
  ink(outline, width + 1.6) + ink(outline, width, colour);

export const groundShadow = (radius: number): Svg => shadow(oval(1, 0.5, radius, 2 + radius / 14));

type Placement = Parameters<typeof place>[0];

/** Like `place`, with the ink thinned to suit the scale, or small detail would clog. */
export const put = (placement: Placement, ...parts: readonly (Svg | false | undefined)[]): Svg =>
  scaleInk(place(placement, ...parts), Math.sqrt(placement.scale ?? 1));
