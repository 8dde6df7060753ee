import { type Area, distance } from '@/core/geometry';
import type { Random } from '@/core/random';
import { type Colour, palette } from '../palette';
import { place, repeat } from './arrange';
import { type Outline, oval, rounded } from './outline';
import { disc, fill, line, nib, shape, type Svg } from './paint';

/** Rows of scallops: shingles, chain mail, fish and dragon skin. */
export function scales(area: Area, radius: number, colour: Colour = palette.ink): Svg {
  const scallop = `a${radius} ${radius} 0 0 0 ${2 * radius} 0`;
  const rows = repeat(area.height / radius, (row) => {
    const start = `M${rounded(area.x - (row % 2) * radius)} ${rounded(area.y + row * radius)}`;
    return start + scallop.repeat(Math.ceil(area.width / radius / 2) + 1);
  });
  return line(rows, { width: nib.pattern, colour, opacity: 0.45 });
}

export function dots(area: Area, gap: number, radius: number, colour: Colour): Svg {
  const spots = repeat(area.height / gap, (row) =>
    repeat(area.width / gap, (column) =>
      oval(area.x + (column + (row % 2) / 2) * gap, area.y + row * gap, radius),
    ),
  );
  return fill(spots, colour);
}

export const zigzag = (x: number, y: number, width: number, tooth: number): Outline =>
  `M${x} ${y}${repeat(width / tooth / 2, () => `l${tooth} ${-tooth}l${tooth} ${tooth}`)}`;

interface RosetteStyle {
  readonly petal?: Colour;
  readonly heart?: Colour;
  readonly petals?: number;
}

export function rosette(x: number, y: number, radius: number, style: RosetteStyle = {}): Svg {
  const { petal = palette.gold, heart = palette.cinnabar, petals = 8 } = style;
  const onePetal = shape('0,0! -3,-6.5 0,-10 3,-6.5', petal, { stroke: 0.7 });
  return place(
    { x, y, scale: radius / 10 },
    repeat(petals, (index) => place({ turn: (index * 360) / petals }, onePetal)),
    disc(0, 0, 2.8, heart, 0.7),
  );
}

interface Puff {
  readonly x: number;
  readonly y: number;
  readonly radiusX: number;
  readonly radiusY: number;
  readonly bumps?: number;
}

/** An oval of small arcs: foliage, moss, smoke, wool. */
export function puff({ x, y, radiusX, radiusY, bumps = 11 }: Puff, random: Random): Outline {
  const points = Array.from({ length: bumps }, (_, index) => {
    const angle = (index / bumps) * 2 * Math.PI;
    const reach = random.between(0.88, 1.12);
    return {
      x: rounded(x + Math.cos(angle) * radiusX * reach),
      y: rounded(y + Math.sin(angle) * radiusY * reach),
    };
  });
  const arcs = points.map((point, index) => {
    const previous = points.at(index - 1) ?? point;
    const radius = rounded(distance(point, previous) * 0.58);
    const start = index === 0 ? `M${previous.x} ${previous.y}` : '';
    return `${start}A${radius} ${radius} 0 0 1 ${point.x} ${point.y}`;
  });
  return `${arcs.join('')}Z`;
}
