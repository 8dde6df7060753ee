import { palette } from '@/art/palette';
import { range } from '@/core/collections';
import type { Area, Point } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { type Animations, type Burst, easeOut, type Frame, paintBurst, sway } from '@/stage/scene';
import type { Twist } from '../content/waters';
import type { CastEvent } from '../rules/cast/state';
import { floorOf, hookSpot } from './layout';
import type { TackleName, TacklePen } from './pens';
import type { Shot } from './shot';

export interface Effect {
  readonly at: Point;
  readonly burst?: Burst<TackleName>;
  /** The scale that a ring on the water grows to. */
  readonly ripple?: number;
}

export const EFFECT_SECONDS = 1;

const spray = (count: number, speed: number): Burst<TackleName> => ({
  sprites: ['drop'],
  count,
  speed,
  seconds: 0.7,
  gravity: 620,
  spread: 80,
});

const FROTH: Burst<TackleName> = {
  sprites: ['bubble'],
  count: 10,
  speed: 110,
  seconds: 0.7,
  gravity: -90,
};
const GLITTER: Burst<TackleName> = {
  sprites: ['sparkle'],
  count: 14,
  speed: 190,
  seconds: 1,
  gravity: 120,
  tint: palette.gold,
};

export function effectsOf(event: CastEvent, { cast, swimmer }: Shot, view: Area): Effect[] {
  const float = { x: hookSpot(view, cast.power).x, y: 0 };
  const fish = { x: swimmer?.x ?? float.x, y: swimmer?.y ?? 0 };
  const breach = { at: { x: fish.x, y: 0 }, burst: spray(16, 260), ripple: 2 };
  switch (event.type) {
    case 'splashed':
    case 'bit':
      return [{ at: float, burst: spray(8, 190), ripple: 1.3 }];
    case 'nibbled':
    case 'twitched':
    case 'recalled':
      return [{ at: float, ripple: 0.8 }];
    case 'hooked':
    case 'lost':
    case 'rallied':
      return [{ at: fish, burst: FROTH }];
    case 'moved':
      return event.move === 'leap' || event.after === 'leap' ? [breach] : [];
    case 'landed':
      return [breach, { at: { x: fish.x - 30, y: -90 }, burst: GLITTER }];
    default:
      return [];
  }
}

export function paintEffects(pen: TacklePen, effects: Animations<Effect>): void {
  for (const { effect, age, share } of effects.playing()) {
    const { at, burst, ripple } = effect;
    if (ripple) pen.sprite('ripple', { ...at, scale: ripple * easeOut(share), opacity: 1 - share });
    if (burst) paintBurst(pen, burst, at, age);
  }
}

/** The water's own life: a current's streaks, and bubbles, which the mire has most of. */
export function paintCurrents(pen: TacklePen, { view, ambient }: Frame, twist: Twist): void {
  const floor = floorOf(view);
  for (const index of range(twist === 'mire' ? 12 : 4)) {
    const risen = (scatter(index, 1) + ambient * 0.07) % 1;
    const x = scatter(index + 1) * view.width + 5 * sway(ambient, 2.4, scatter(index));
    pen.sprite('bubble', {
      x,
      y: 8 + (floor - 40) * (1 - risen),
      scale: 0.5 + 0.5 * risen,
      opacity: 0.55,
    });
  }
  for (const index of range(twist === 'current' ? 7 : 0)) {
    const x = ((scatter(index, 2) * view.width + ambient * 46) % (view.width + 60)) - 60;
    const y = 24 + scatter(index + 1) * (floor - 110);
    pen.line(
      range(7).map((knot) => ({ x: x + knot * 9, y: y + 2.2 * sway(x + knot * 9, 48) })),
      1.2,
      palette.cream,
      0.4,
    );
  }
}
