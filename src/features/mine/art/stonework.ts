import {
  fill,
  layers,
  line,
  nib,
  type Outline,
  place,
  shadow,
  shape,
  type Svg,
  through,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import type { Random } from '@/core/random';

interface Lump {
  readonly x?: number;
  readonly y?: number;
  readonly radius: number;
  readonly corners?: number;
  /** 2 is round; higher fills the corners of a cell. */
  readonly squareness?: number;
  readonly roughness?: number;
  readonly sharp?: boolean;
}

export function lump(form: Lump, random: Random): Outline {
  const { x = 0, y = 0, radius, corners = 12, squareness = 2, roughness = 0.06, sharp } = form;
  const phase = random.share();
  return through(
    range(corners).map((corner) => {
      const angle = ((corner + phase) / corners) * 2 * Math.PI;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const norm = (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (1 / squareness);
      const reach = (radius / norm) * random.between(1 - roughness, 1 + roughness);
      return { x: x + cos * reach, y: y + sin * reach, sharp };
    }),
  );
}

/** The shade along the lower right of anything round, to clip inside it. */
export const underside = (x: number, y: number, radius: number): Svg =>
  place(
    { x, y, scale: radius / 10 },
    shadow('-14,6! -3,7 5,5 7.4,-3 7,-14! 16,-14! 16,16! -14,16!'),
  );

export const glint = (x: number, y: number, size: number, colour: Colour = palette.cream): Svg =>
  place(
    { x, y, scale: size / 10 },
    fill('M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z', colour),
  );

/** A crystal growing up from the origin, 30 units long. */
export const prism = (colour: Colour): Svg =>
  shape('M-4 0L-6.5 -21L0 -30L6.5 -21L4 0Z', colour, {
    stroke: nib.prop,
    inside: layers(
      shadow('M1.5 0L2 -20L0 -30L9 -22V0Z'),
      line('M-3.2 -19L-2.2 -7', { colour: palette.cream, opacity: 0.8, width: nib.prop }),
    ),
  });

export const druse = (colour: Colour): Svg =>
  layers(
    place({ x: -5, turn: -52, scale: 0.62 }, prism(colour)),
    place({ x: 5, turn: 50, scale: 0.7 }, prism(colour)),
    place({ x: -3, turn: -22, scale: 0.88 }, prism(colour)),
    place({ x: 2, turn: 10, scale: 1.15 }, prism(colour)),
  );

export const spiral = (radius: number, turns: number): Outline =>
  through(
    range(Math.round(turns * 8) + 1).map((step) => {
      const reach = (radius * step) / (turns * 8);
      const angle = (step * Math.PI) / 4;
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    }),
  );
