import {
  across,
  line,
  nib,
  type Outline,
  repeat,
  ribs,
  rounded,
  type Svg,
  through,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { type Area, lerp, type Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { detail, stroke } from './pieces';

/** Short strokes scattered over an area: fur, needles, bark. `lean` is how far each drifts right. */
export function fur(area: Area, lean = 2, colour: Colour = palette.ink): Svg {
  const random = seededRandom('fur', area.x, area.y);
  const hairs = repeat(area.height / 14, (row) =>
    repeat(area.width / 11, (column) => {
      const x = Math.round(area.x + column * 11 + random.between(0, 9));
      const y = Math.round(area.y + row * 14 + random.between(0, 8));
      return `M${x} ${y}q${lean / 2 - 2} 5 ${lean} 10`;
    }),
  );
  return line(hairs, { width: nib.pattern, colour, opacity: 0.5 });
}

/** Long wavy lines down an area: hair, a beard, the grain of wood. */
export function strands(area: Area, lean = 0, colour: Colour = palette.ink): Svg {
  const half = area.height / 2;
  const locks = repeat(
    area.width / 6.5,
    (index) =>
      `M${area.x + index * 6.5} ${area.y + (index % 3) * 4}q${lean / 4 - 6} ${half / 2} ${lean / 2} ${half}t${lean / 2} ${half}`,
  );
  return line(locks, { width: nib.pattern, colour, opacity: 0.5 });
}

/** A chequer of thin lines: homespun, bast, a net. */
export function plaid(area: Area, gap: number, colour: Colour = palette.ink): Svg {
  const warp = repeat(
    area.width / gap,
    (index) => `M${area.x + index * gap} ${area.y}v${area.height}`,
  );
  const weft = repeat(
    area.height / gap,
    (index) => `M${area.x} ${area.y + index * gap}h${area.width}`,
  );
  return line(warp + weft, { width: nib.pattern, colour, opacity: 0.55 });
}

/** The points of a torn hem from one end to the other, to splice into an outline. */
export function tatters(from: Point, to: Point, count: number, depth: number): string {
  return through(
    range(count * 2 + 1).map((index) => ({
      x: lerp(from.x, to.x, index / count / 2),
      y:
        lerp(from.y, to.y, index / count / 2) - (index % 2) * depth * (index % 3 === 0 ? 1.4 : 0.9),
      sharp: true,
    })),
  );
}

/** A clockwise outline with its edge broken into drooping tufts. */
export function shaggy(points: string, depth: number): Outline {
  const edge = ribs(`${points} ${points.split(' ')[0]}`, [depth]);
  const tufts = edge.map((rib, index) => {
    const next = edge[index + 2];
    if (index % 2 === 1 || !next) return '';
    const tip = across(edge[index + 1] ?? rib, -1);
    const start = index === 0 ? `M${rounded(rib.x)} ${rounded(rib.y)}` : '';
    return `${start}L${rounded(tip.x)} ${rounded(tip.y + depth * 0.8)}L${rounded(next.x)} ${rounded(next.y)}`;
  });
  return `${tufts.join('')}Z`;
}

/** A square sewn on with big stitches. */
export const patch = (colour: Colour): Svg =>
  detail('-9,-8! 8,-9! 9,8! -8,9!', colour) +
  stroke('M-4 -12v6M3 -12v6M-4 6v6M4 6v6M-12 0h6M6 0h6', 0.9);
