import { type Colour, palette } from '@/art/palette';
import { between, centreOf, distance, type Point, toDegrees } from '@/core/geometry';
import { sway } from '@/stage/scene';
import { minerals } from '../../art/minerals';
import { BAR } from '../../art/signs';
import { progressOf } from '../../rules/formulas';
import { isInside } from '../../rules/map/layout';
import { jobOn } from '../../rules/queries/crew';
import { areaOf, CELL } from '../layout';
import type { Patch } from '../marks';
import type { CommonPen, Shot } from './shot';

const headingOf = (from: Point, to: Point): number =>
  toDegrees(Math.atan2(to.x - from.x, from.y - to.y));

const STITCH_GAP = 13;

function paintStitches(pen: CommonPen, from: Point, to: Point, tint?: Colour): void {
  const count = Math.round(distance(from, to) / STITCH_GAP);
  for (let stitch = 1; stitch < count; stitch++) {
    pen.sprite('stitch', {
      ...between(from, to, stitch / count),
      tint,
    });
  }
}

function paintRoute(
  pen: CommonPen,
  { grid, season, ambient }: Shot,
  route: readonly string[],
  tint?: Colour,
): void {
  const steps = route.flatMap((id) => grid.objectById(id) ?? []);
  const trail = steps.map((step) => centreOf(areaOf(step)));
  trail.slice(1).forEach((to, index) => paintStitches(pen, trail[index] ?? to, to, tint));
  steps.forEach((step, index) => {
    const centre = centreOf(areaOf(step));
    const next = steps[index + 1];
    if (!next) return pen.sprite('planFlag', { ...centre, tint, turn: 5 * sway(ambient, 2) });
    if (jobOn(season.arena, step.id)) return;
    const scale = 1 + 0.08 * sway(ambient, 1.4, -index / 6);
    pen.sprite('footprints', {
      ...centre,
      turn: headingOf(centre, centreOf(areaOf(next))),
      scale,
      tint,
    });
  });
}

/** The running plans in gold, and the one on offer in white. */
export function paintPlans(pen: CommonPen, shot: Shot): void {
  for (const { route } of shot.season.arena.plans)
    paintRoute(pen, shot, route, minerals.brightGold);
  paintRoute(pen, shot, shot.marks.route);
}

function paintBars(pen: CommonPen, { grid, season, now }: Shot): void {
  for (const job of season.arena.jobs) {
    const ore = grid.objectById(job.object);
    if (!ore) continue;
    const area = areaOf(ore);
    const { x } = centreOf(area);
    const y = area.y + area.height - 9;
    pen.sprite('barFrame', { x, y });
    pen.box(
      {
        x: x - BAR.width / 2,
        y: y - BAR.height / 2,
        width: BAR.width * progressOf(job, now),
        height: BAR.height,
      },
      palette.cinnabar,
    );
  }
}

function paintCorners(pen: CommonPen, patch: Patch, ambient: number): void {
  const area = areaOf(patch);
  const reach = -area.width / 2 - 1 - 1.5 * sway(ambient, 1.2);
  for (const turn of [0, 90, 180, 270]) {
    pen.group({ ...centreOf(area), turn }, () =>
      pen.sprite('corner', { x: reach, y: reach, scale: 1.3 }),
    );
  }
}

function paintBlocked(pen: CommonPen, { grid, ambient }: Shot, patch: Patch): void {
  const { x, y } = centreOf(areaOf(patch));
  const scale = 0.85 + 0.05 * sway(ambient, 1.2);
  // A cell past the side is mostly off a phone's screen, so its mark moves onto the border.
  const inward = isInside(grid.layout, { x: patch.x, y: 0 })
    ? 0
    : Math.sign(-patch.x) * CELL * 0.35;
  pen.sprite('blocked', { x: x + inward, y, scale });
}

function paintBlastSite(pen: CommonPen, { ambient }: Shot, patch: Patch): void {
  const area = areaOf(patch);
  pen.box(area, palette.cinnabar, 0.3 + 0.08 * sway(ambient, 1.2));
  paintCorners(pen, patch, ambient);
  pen.sprite('drop:tnt', { ...centreOf(area), scale: 0.9, turn: 6 * sway(ambient, 0.6) });
}

export function paintMarks(pen: CommonPen, shot: Shot): void {
  const { marks, grid, ambient } = shot;
  paintBars(pen, shot);
  if (marks.blast) paintBlastSite(pen, shot, marks.blast);
  for (const patch of marks.blocked) paintBlocked(pen, shot, patch);
  const selected = marks.selected === undefined ? undefined : grid.objectById(marks.selected);
  if (selected) {
    pen.box(areaOf(selected), palette.cream, 0.35);
    paintCorners(pen, selected, ambient);
  }
  if (!marks.pointer) return;
  const { x, y } = centreOf(areaOf(marks.pointer));
  paintCorners(pen, marks.pointer, ambient);
  pen.sprite('pointer', { x: x + 6, y: y + 8 + 5 * sway(ambient, 0.9), turn: 155, scale: 1.3 });
}
