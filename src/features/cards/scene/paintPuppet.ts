import { palette } from '@/art/palette';
import { sway } from '@/stage/easing';
import type { Frame, Pen } from '@/stage/scene';
import type { Role } from '../art/figure';
import { figures } from '../art/figures';
import { partName } from '../art/puppetSheets';
import { type Actor, cuesOf, facingOf, isGone, type PlayingCue } from './actor';
import { addMove, breathing, moveFor, type Pose, REST } from './pose';

const HOVER = 6;
/** A target is outlined by four flat copies of itself, shifted these many pixels. */
const OUTLINE = [
  { x: -2, y: -2 },
  { x: 2, y: -2 },
  { x: -2, y: 2 },
  { x: 2, y: 2 },
];

const TURNS: Readonly<Record<Role, (pose: Pose) => number>> = {
  legs: () => 0,
  body: () => 0,
  head: ({ head }) => head,
  arm: ({ arm }) => arm,
  guard: ({ guard }) => guard,
  wing: ({ flutter }) => flutter * 1.6,
  tail: ({ flutter }) => flutter * 0.6,
};

const phaseOf = ({ who }: Actor): number => (who === 'hero' ? 0 : (who + 1) * 0.37);

function poseOf(actor: Actor, playing: readonly PlayingCue[], frame: Frame): Pose {
  const moves = cuesOf(actor, playing).map(({ effect, share }) => moveFor(effect, share));

  const idle = breathing(frame.ambient, phaseOf(actor), figures[actor.id].floats ?? false);
  const pose = [idle, ...moves].reduce(addMove, REST);
  return frame.reducedMotion ? { ...REST, fade: pose.fade, flash: pose.flash } : pose;
}

export function paintPuppet(
  pen: Pen<string>,
  actor: Actor,
  playing: readonly PlayingCue[],
  frame: Frame,
): void {
  if (isGone(actor, playing)) return;
  const { parts, floats } = figures[actor.id];
  const { feet, scale } = actor.stand;
  const facing = facingOf(actor);
  const pose = poseOf(actor, playing, frame);
  const hips = (parts.find(({ role }) => role === 'body') ?? parts.at(-1))?.pivot ?? { x: 0, y: 0 };
  const hover = floats ? HOVER * (sway(frame.ambient, 2.2, phaseOf(actor)) - 1) : 0;
  const torso = { x: hips.x, y: hips.y + hover, turn: pose.lean * facing, stretch: 1 + pose.swell };
  const whole = {
    x: feet.x + pose.forward * facing * scale,
    y: feet.y - pose.lift * scale,
    turn: pose.topple * facing,
    scale,
    opacity: 1 - pose.fade,
    wash: pose.flash,
  };

  const paintParts = (): void =>
    parts.forEach(({ role, pivot }, index) => {
      const name = partName(actor.id, index);
      if (role === 'legs') return pen.sprite(name, pivot);
      // Neighbouring heads and wings swing against each other.
      const twin = parts.slice(0, index).some((other) => other.role === role) ? -1 : 1;
      const turn = TURNS[role](pose) * facing * twin;
      pen.group(torso, () => pen.sprite(name, { x: pivot.x - hips.x, y: pivot.y - hips.y, turn }));
    });

  for (const shift of actor.targeted ? OUTLINE : []) {
    const wash = { colour: palette.cinnabar, share: 1 };
    pen.group({ ...whole, x: whole.x + shift.x, y: whole.y + shift.y, wash }, paintParts);
  }
  pen.group(whole, paintParts);
}
