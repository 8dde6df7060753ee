import { layers, line, type Outline, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

export const arch = (width: number, height: number): Outline =>
  `M${-width / 2} 0V${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V0Z`;

interface Door {
  readonly width: number;
  readonly height: number;
  readonly colour?: Colour;
}

export function door({ width, height, colour = palette.darkRed }: Door): Svg {
  const straps = `M${-width / 2} ${-height * 0.25}h${width}m0 ${-height * 0.35}h${-width}`;
  return shape(arch(width, height), colour, {
    inside: layers(line(straps, { width: 1.8, colour: palette.gold }), line(`M0 0V${-height}`)),
    stroke: 1.4,
  });
}
