import { hashText } from '@/core/hash';
import { type Colour, palette } from '../palette';
import { type Outline, oval, pathData } from './outline';

/** A fragment of SVG markup. */
export type Svg = string;

/** Stroke widths. They stay the same however a part is scaled, like a real pen's. */
export const nib = { figure: 1.8, building: 1.5, prop: 1.2, pattern: 0.8, none: 0 } as const;

interface LineStyle {
  readonly width?: number;
  readonly colour?: Colour;
  readonly opacity?: number;
}

interface ShapeStyle {
  /** Pattern and shadow, clipped to the shape and drawn under its outline. */
  readonly inside?: Svg;
  readonly stroke?: number;
  readonly ink?: Colour;
}

const strokeAttributes = (width: number, colour: Colour): string =>
  width > 0 ? ` stroke="${colour}" stroke-width="${width}" vector-effect="non-scaling-stroke"` : '';

// Plain `opacity` makes the browser paint through a separate layer, which bakes far slower.
const opacityAttribute = (of: 'fill' | 'stroke', opacity: number): string =>
  opacity < 1 ? ` ${of}-opacity="${opacity}"` : '';

export function fill(outline: Outline, colour: Colour, opacity = 1): Svg {
  return `<path d="${pathData(outline, true)}" fill="${colour}"${opacityAttribute('fill', opacity)}/>`;
}

export const shadow = (outline: Outline): Svg => fill(outline, palette.ink, 0.18);

export function line(outline: Outline, style: LineStyle = {}): Svg {
  const { width = 1, colour = palette.ink, opacity = 1 } = style;
  const stroke = strokeAttributes(width, colour) + opacityAttribute('stroke', opacity);
  return `<path d="${pathData(outline, false)}" fill="none"${stroke}/>`;
}

export function clipped(outline: Outline, content: Svg): Svg {
  const data = pathData(outline, true);
  // Named after its path, so equal ids always mean equal clips and a drawing stays a pure function.
  const id = `c${hashText(data).toString(36)}${data.length}`;
  return `<clipPath id="${id}"><path d="${data}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

/** A flat colour with an ink outline: the unit that every picture is made of. */
export function shape(outline: Outline, colour: Colour, style: ShapeStyle = {}): Svg {
  const { inside, stroke = nib.figure, ink = palette.ink } = style;
  const data = pathData(outline, true);
  if (!inside) return `<path d="${data}" fill="${colour}"${strokeAttributes(stroke, ink)}/>`;
  const contour = stroke > 0 ? line(data, { width: stroke, colour: ink }) : '';
  return fill(data, colour) + clipped(data, inside) + contour;
}

export const disc = (x: number, y: number, radius: number, colour: Colour, stroke = 0): Svg =>
  shape(oval(x, y, radius), colour, { stroke });

/** Overlapping shapes under one outline, with no seams where they meet. */
export function union(outlines: readonly Outline[], colour: Colour, style: ShapeStyle = {}): Svg {
  const { stroke = nib.figure, ink, inside } = style;
  const contours = outlines.map((outline) => shape(outline, colour, { stroke: stroke * 2, ink }));
  const bodies = outlines.map((outline) => shape(outline, colour, { stroke: nib.none, inside }));
  return [...contours, ...bodies].join('');
}
