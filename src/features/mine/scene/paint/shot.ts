import { mix } from '@/art/palette';
import { range } from '@/core/collections';
import { clamp01, type Point } from '@/core/geometry';
import type { Animations, Frame, Pen, Placement } from '@/stage/scene';
import type { CommonSprite } from '../../art/commonSheet';
import type { LookSprite } from '../../art/looks/lookSheet';
import type { Grid } from '../../rules/map/grid';
import { type Cell, stepsBetween } from '../../rules/map/layout';
import type { Season } from '../../rules/state';
import type { Happening } from '../happenings';
import { CELL } from '../layout';
import type { Marks } from '../marks';

export type CommonPen = Pen<CommonSprite>;
export type LookPen = Pen<LookSprite>;

/** All that one frame is painted from. */
export interface Shot extends Frame {
  readonly season: Season;
  readonly grid: Grid;
  readonly marks: Marks;
  readonly playing: ReturnType<Animations<Happening>['playing']>;
}

/** Whether something `size` cells wide around this point may show. */
export function isInView({ view }: Shot, { x, y }: Point, size = 1): boolean {
  const reach = ((size + 1) * CELL) / 2;
  return (
    x > view.x - reach &&
    x < view.x + view.width + reach &&
    y > view.y - reach &&
    y < view.y + view.height + reach
  );
}

const DAWN = { secondsPerStep: 0.07, longestDelay: 1.2, seconds: 0.4 };

/** From 0 to 1, for a lit place: the light takes a moment to get there from a fresh clearing. */
export function dawnAt({ playing }: Shot, cell: Cell, wasLitIn: (grid: Grid) => boolean): number {
  for (const { effect, age } of playing) {
    if (effect.type !== 'clearing' || wasLitIn(effect.before)) continue;
    const delay = Math.min(stepsBetween(effect.ore, cell) * DAWN.secondsPerStep, DAWN.longestDelay);
    return clamp01((age - delay) / DAWN.seconds);
  }
  return 1;
}

/** Dusk is a shade and a haze together: a shade alone turns dark ore to mud. */
const DUSK = { tint: '#E0D4CC', haze: '#8A6450', share: 0.14 } as const;
const LIGHT_STEPS = 12;

type Lighting = Pick<Placement, 'tint' | 'wash'>;

const LIGHTINGS = range(LIGHT_STEPS + 1).map((step): Lighting => ({
  tint: mix(DUSK.tint, '#FFFFFF', step / LIGHT_STEPS),
  wash: { colour: DUSK.haze, share: DUSK.share * (1 - step / LIGHT_STEPS) },
}));

/**
 * Places something in `light`, from 0 (out of reach) to 1. Hundreds of these are made for a frame,
 * so the fields are written out: spreading them in more than doubles the frame's script time.
 */
export function lit({ x, y }: Point, light: number, scale = 1, turn = 0): Placement {
  const lighting = LIGHTINGS[Math.round(light * LIGHT_STEPS)];
  return { x, y, scale, turn, tint: lighting?.tint, wash: lighting?.wash };
}
