import type { Pen, Placement } from '@/stage/scene';
import type { Doings } from '../art/cast/actor';
import { haloName, type Role } from './prints';

function placementOf({ at, motion }: Role, seconds: number): Placement {
  const { x = 0, y = 0, turn, opacity, scaleX = 1, scaleY = 1 } = motion?.(seconds) ?? {};
  // Halfway through turning round, a figure has no width to divide by.
  const scale = Math.max(Math.abs(scaleX), Number.EPSILON);
  return {
    x: at.x + x,
    y: at.y + y,
    turn,
    opacity,
    scale,
    stretch: scaleY / scale,
    flip: scaleX < 0,
  };
}

interface Moment {
  readonly seconds: number;
  readonly lit: Role['partOf'];
  readonly doings: Doings;
  /** How the parts of a building differ while it is being celebrated. */
  readonly accentOf?: (partOf: Role['partOf']) => Placement | undefined;
}

export function paintCast(
  pen: Pick<Pen<string>, 'sprite'>,
  roles: readonly Role[],
  { seconds, lit, doings, accentOf }: Moment,
): void {
  const litParts = lit ? roles.filter(({ partOf }) => partOf === lit) : [];
  for (const role of roles) {
    if (role.isPresent?.(doings) === false) continue;
    // All of a place's halos go under its first part, so that no outline runs between the parts.
    if (role === litParts[0]) {
      for (const part of litParts) pen.sprite(haloName(part.sprite), placementOf(part, seconds));
    }
    pen.sprite(role.sprite, { ...placementOf(role, seconds), ...accentOf?.(role.partOf) });
  }
}
