import { stake } from '@/art/buildings/stake';
import { box, each, layers, polygon, polyline, type Svg, through } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { range } from '@/core/collections';
import type { Point } from '@/core/geometry';

/** The ground that a place stands on. Its front edge is just below the origin. */
export function clearing(radius: number, colour: Colour = palette.meadow): Svg {
  const depth = radius * 0.36;
  const edge = range(12).map((index) => {
    const [angle, reach] = [(index * Math.PI) / 6, 1 - ((index * 7) % 5) * 0.02];
    return { x: Math.cos(angle) * radius * reach, y: 6 - depth + Math.sin(angle) * depth * reach };
  });
  return bit(through(edge), colour);
}

/** The near half of a ring, from left to right. */
const frontArc = (radius: number, count: number): Point[] =>
  range(count + 1).map((index) => {
    const angle = Math.PI * (1 - index / count);
    return { x: radius * Math.cos(angle), y: radius * 0.3 * (Math.sin(angle) - 1) };
  });

export function stockade(radius: number, colour: Colour = palette.wood): Svg {
  const posts = range(Math.round(radius / 2.6) + 1).map((index) => {
    const x = index * 5.2 - radius;
    return { x, y: radius * 0.3 * (Math.sqrt(Math.max(0, 1 - (x / radius) ** 2)) - 1) };
  });
  return each(posts, (post, index) =>
    put({ ...post, scale: 0.54 }, stake(18 + (index % 3) * 2, colour)),
  );
}

export function stoneRing(radius: number, colour: Colour = palette.cream): Svg {
  const foot = frontArc(radius, 14);
  const top = foot.map(({ x, y }) => ({ x, y: y - 14 }));
  return layers(
    each(top.slice(2, -2), ({ x, y }) => bit(box(x - 3, y - 5, 6, 8), colour)),
    solid(
      polygon([...foot, ...top.toReversed()]),
      colour,
      ink(polyline(top.map(({ x, y }) => ({ x, y: y + 3 }))), 1.2, palette.cinnabar),
      each(foot, ({ x, y }) => hatch(`M${x - 3} ${y - 5}h6`)),
    ),
  );
}
