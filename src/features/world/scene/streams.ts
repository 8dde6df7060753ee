import { across, type Rib, ribs, through } from '@/art/kit';
import { palette } from '@/art/palette';
import type { Area, Point } from '@/core/geometry';
import { type Frame, type Pen, sway } from '@/stage/scene';
import type { LandSprite } from '../art/land/landSheet';
import { pointOf } from './layout';
import type { River } from '../rules/map/rivers';

export type Stream = readonly Rib[];

const HALF_WIDTHS = [11, 15, 12, 18, 13, 20, 14, 17, 21, 15, 21];
const REACH = 48;

/** A line's edge is soft in step with its width, so a river is laid in narrow strands. */
const STRANDS = [
  { inset: 7, width: 15, colour: palette.lightWater },
  { inset: -1.5, width: 6, colour: palette.sand },
  { inset: 1.5, width: 1.1, colour: palette.ink },
  { inset: -4.5, width: 0.9, colour: palette.darkWood },
];

/** The river as a smooth ribbon that widens and narrows. */
export const streamOf = (river: River): Stream =>
  ribs(through(river.filter((_, index) => index % 2 === 0).map(pointOf)), HALF_WIDTHS);

function partInView(stream: Stream, view: Area): Stream {
  const level = stream.filter(({ y }) => y > view.y - REACH && y < view.y + view.height + REACH);
  return level.some(({ x }) => x > view.x - REACH && x < view.x + view.width + REACH) ? level : [];
}

export function paintStream(pen: Pen<LandSprite>, stream: Stream, { view }: Frame): void {
  const seen = partInView(stream, view);
  const alongBank = (side: number, inset: number): Point[] =>
    seen.map((rib) => across(rib, side * (1 - inset / rib.halfWidth)));
  pen.line(seen, 20, palette.lightWater);
  for (const { inset, width, colour } of STRANDS) {
    for (const side of [1, -1]) pen.line(alongBank(side, inset), width, colour);
  }
  pen.line(alongBank(1, 4.5), 5, palette.water);
}

export function paintRipples(pen: Pen<LandSprite>, stream: Stream, { view, ambient }: Frame): void {
  for (const { x, y } of partInView(stream, view)) {
    if (Math.round(y) % 5 === 0)
      pen.sprite('ripple', { x: x + 2 * sway(ambient, 4, y / 90), y, scale: 0.8 });
  }
}
