import { palette } from '@/art/palette';
import { isOneOf } from '@/core/collections';
import { clamp01, lerp } from '@/core/geometry';
import { overshoot, sway } from '@/stage/scene';
import { HINGE } from '../../art/chests';
import { CRACK_STAGES } from '../../art/commonSheet';
import { CHEST_IDS } from '../../content/objects';
import { progressOf } from '../../rules/formulas';
import { touchesReach } from '../../rules/map/grid';
import { isOre } from '../../rules/map/layout';
import { jobOn, levelNeeded, topLevel } from '../../rules/queries/crew';
import { type Figure, furnish } from '../furnish';
import { CELL } from '../layout';
import { secondsSinceBlow } from '../poses';
import { paintNumber } from './numbers';
import { type CommonPen, dawnAt, isInView, lit, type Shot } from './shot';

const LID_SWING = -72;
const SHUDDER_SECONDS = 0.2;
/** Small ore swells a little past its cell, so that a wall of it shows few gaps. */
const PACKED = 1.04;

/** On the origin. `opened` is how far a chest's lid has swung. */
export function paintFigure(
  pen: CommonPen,
  { object, sprite, turn, flip }: Figure,
  opened = 0,
): void {
  const { kind, size } = object;
  pen.sprite(sprite, { turn, flip, scale: size === 1 && isOre(object) ? PACKED : 1 });
  if (!isOneOf(CHEST_IDS, kind)) return;
  pen.sprite(`lid:${kind}`, {
    x: (HINGE.x * size) / 2,
    y: (HINGE.y * size) / 2,
    turn: opened * LID_SWING,
  });
}

function paintCoinVein(pen: CommonPen, { season, playing }: Shot): void {
  const regrowth = playing.find(({ effect }) => effect.type === 'regrowth');
  const isSpent = season.arena.veinBackAt !== null;
  if (isSpent || regrowth) pen.sprite('spentCoinVein');
  if (!isSpent) pen.sprite('coinVein', { scale: overshoot(regrowth?.share ?? 1) });
}

const lightOn = (shot: Shot, figure: Figure): number =>
  figure.touchesReach
    ? dawnAt(shot, figure.object, (grid) => touchesReach(grid, figure.object))
    : 0;

function paintStanding(pen: CommonPen, shot: Shot, figure: Figure): void {
  const { object, centre } = figure;
  const job = jobOn(shot.season.arena, object.id);
  const shudder =
    job && !shot.reducedMotion
      ? 1 - clamp01(secondsSinceBlow(shot.ambient, job.worker) / SHUDDER_SECONDS)
      : 0;
  const light = shot.marks.selected === object.id ? 1 : lightOn(shot, figure);
  const jolt = shudder / object.size;
  pen.group(lit(centre, light, 1 - jolt * 0.05, jolt * 4 * sway(shot.ambient, 0.13)), () => {
    if (object.kind === 'coinVein') paintCoinVein(pen, shot);
    else paintFigure(pen, figure);
    const stage = job && CRACK_STAGES[Math.min(Math.floor(progressOf(job, shot.now) * 4), 3) - 1];
    if (stage) pen.sprite(`cracks:${stage}`, { scale: lerp(1, object.size, 0.7) });
  });
}

function paintLevel(pen: CommonPen, shot: Shot, figure: Figure): void {
  const { object, centre } = figure;
  if (!isOre(object) || object.kind === 'coinVein' || jobOn(shot.season.arena, object.id)) return;
  const isTooHard = levelNeeded(object) > topLevel(shot.season);
  const corner = (object.size * CELL) / 2 - 12;
  const light = lightOn(shot, figure);
  // Far from the tunnels a level matters only if it stops the crew.
  if (light === 0 && !isTooHard) return;
  const scale = lerp(isTooHard ? 0.88 : 0, 1.05, light);
  pen.group(lit({ x: centre.x + corner, y: centre.y + corner }, light, scale), () => {
    pen.sprite(isTooHard ? 'hardRoundel' : 'oreRoundel');
    paintNumber(pen, object.level, isTooHard ? '#FFFFFF' : palette.ink);
  });
}

export function paintObjects(pen: CommonPen, shot: Shot): void {
  const figures = furnish(shot.grid).figures.filter(({ centre, object }) =>
    isInView(shot, centre, object.size),
  );
  for (const figure of figures) paintStanding(pen, shot, figure);
  for (const figure of figures) paintLevel(pen, shot, figure);
}
