import { range } from '@/core/collections';
import type { Area } from '@/core/geometry';
import {
  centred,
  disc,
  type Drawing,
  fill,
  nib,
  type Outline,
  place,
  polygon,
  repeat,
  shape,
  type Svg,
} from '../kit';
import { lighten, mix, palette } from '../palette';

export const itemDrawing = (draw: () => Svg): Drawing => ({ bounds: centred(64), draw });

export const paleGold = lighten(palette.gold, 0.5);
export const iron = mix(palette.steel, palette.ink, 0.55);
export const brightRed = mix(palette.cinnabar, palette.lowSun, 0.15);

export const fine = { stroke: nib.pattern } as const;
export const medium = { stroke: nib.prop } as const;

export const roundedBox = ({ x, y, width, height }: Area, radius: number): Outline => {
  const corner = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [long, tall] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${long}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-long}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
};

export const sparkle = (x: number, y: number, radius: number): Svg =>
  place(
    { x, y, scale: radius / 10 },
    shape('M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z', palette.cream, fine),
  );

export const keyhole = (x: number, y: number, scale = 1): Svg =>
  place({ x, y, scale }, disc(0, -1.2, 2, palette.ink), fill('M-.8 0H.8L1.7 4H-1.7Z', palette.ink));

/** The same part at even turns about the origin. */
export const around = (count: number, part: Svg): Svg =>
  repeat(count, (index) => place({ turn: (index * 360) / count }, part));

export function star(points: number, outer: number, inner: number): Outline {
  return polygon(
    range(points * 2).map((index) => {
      const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
      return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
    }),
  );
}
