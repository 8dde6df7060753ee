import { disc, dots, layers, nib, type Outline, rounded, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** The pointed, swelling arch of a kokoshnik. */
export function keelArch(width: number, height: number): Outline {
  const at = (x: number, y: number): string => `${rounded(x * width)} ${rounded(-y * height)}`;
  const up = `C${at(-0.66, 0.3)} ${at(-0.44, 0.58)} ${at(-0.2, 0.72)}Q${at(-0.04, 0.82)} ${at(0, 1)}`;
  const down = `Q${at(0.04, 0.82)} ${at(0.2, 0.72)}C${at(0.44, 0.58)} ${at(0.66, 0.3)} ${at(0.42, 0)}`;
  return `M${at(-0.42, 0)}${up}${down}Z`;
}

interface KeelRoof {
  readonly width: number;
  readonly height: number;
  readonly colour?: Colour;
}

export function keelRoof({ width, height, colour = palette.cinnabar }: KeelRoof): Svg {
  const studs = dots({ x: -width / 2, y: -height, width, height }, 8, 1.4, palette.gold);
  return layers(
    shape(keelArch(width, height), colour, { inside: studs, stroke: nib.building }),
    shape(keelArch(width * 0.74, height * 0.74), palette.sky, { stroke: 1.1 }),
    disc(0, -height - 2, 3, palette.gold, 1),
  );
}
