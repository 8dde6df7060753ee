import { palette } from '@/art/palette';
import { centreOf, clamp01 } from '@/core/geometry';
import { easeOut, overshoot, paintBurst } from '@/stage/scene';
import { JOBS } from '../../content/balance';
import type { Cell, Ore } from '../../rules/map/layout';
import { figureOf } from '../furnish';
import { secondsBeforeCrumbling } from '../happenings';
import { areaOf } from '../layout';
import { dustCloud, rubble, SPARKLES, TWINKLE } from './bursts';
import { paintFigure } from './objects';
import type { CommonPen, Shot } from './shot';

const CRUMBLE_SECONDS = 0.4;
const LID_SECONDS = 0.4;
const FLASH_SHARE = 0.55;

function paintCrumbling(pen: CommonPen, { grid }: Shot, ore: Ore, age: number): void {
  const figure = figureOf(grid, ore);
  const delay = secondsBeforeCrumbling(ore);
  const gone = clamp01((age - delay) / CRUMBLE_SECONDS);
  if (gone < 1) {
    pen.group({ ...figure.centre, scale: 1 - gone ** 2 * 0.8, opacity: 1 - gone ** 2 }, () =>
      paintFigure(pen, figure, overshoot(clamp01(age / LID_SECONDS))),
    );
  }
  if (delay > 0) paintBurst(pen, SPARKLES, figure.centre, age - LID_SECONDS / 3);
  paintBurst(pen, dustCloud(ore.size), figure.centre, age - delay);
  paintBurst(pen, rubble(ore.kind, ore.size), figure.centre, age - delay);
}

/** Ore that the rules have cleared, on its way out. It lies under the drops that come from it. */
export function paintClearings(pen: CommonPen, shot: Shot): void {
  for (const { effect, age } of shot.playing) {
    if (effect.type === 'clearing') paintCrumbling(pen, shot, effect.ore, age);
  }
}

function paintBlast(pen: CommonPen, cell: Cell, age: number, share: number): void {
  const centre = centreOf(areaOf(cell));
  const flash = clamp01(share / FLASH_SHARE);
  paintBurst(
    pen,
    { ...dustCloud(3), count: 14, seconds: 0.8, tint: palette.sand },
    centre,
    age - 0.1,
  );
  pen.sprite('blast', {
    ...centre,
    scale: easeOut(flash) * (JOBS.blastRadius + 0.5),
    turn: flash * 20,
    opacity: 1 - flash ** 4,
  });
  paintBurst(pen, { ...SPARKLES, speed: 260 }, centre, age);
}

export function paintFlourishes(pen: CommonPen, { playing }: Shot): void {
  for (const { effect, age, share } of playing) {
    if (effect.type === 'blast') paintBlast(pen, effect.cell, age, share);
    if (effect.type === 'cheer') paintBurst(pen, SPARKLES, centreOf(areaOf(effect.cell)), age);
    if (effect.type === 'pickUp') paintBurst(pen, TWINKLE, centreOf(areaOf(effect.drop.cell)), age);
  }
}
