import { palette } from '@/art/palette';
import { range } from '@/core/collections';
import { lerp } from '@/core/geometry';
import { type Frame, type Motion, type Pen, sway } from '@/stage/scene';
import { BENCH_HEIGHT, LID_HEIGHT, tankSheet } from '../../art/tankSheet';
import { TILE } from '../../art/waters/strips';
import { caseOf } from './layout';

export type TankPen = Pen<keyof typeof tankSheet>;

const WEEDS = [0.06, 0.17, 0.8, 0.94];
const SPRINGS = [0.27, 0.72];
const BUBBLES = 7;
const RISE_SECONDS = 7;
/** Tiles overlap by this much, so that no seam shows between them. */
const OVERLAP = 2;

/** Where tiles begin, with one of them in the middle of the tank. */
function tileStarts(width: number): number[] {
  const each = Math.ceil((width - TILE) / 2 / TILE);
  return range(2 * each + 1).map((index) => (width - TILE) / 2 + (index - each) * (TILE - OVERLAP));
}

export function paintWater(pen: TankPen, { view }: Frame): Motion {
  // One sprite, a little too large: the edges of an opaque one would show as seams.
  const scale = Math.max(1, (view.width + 2 * OVERLAP) / TILE);
  const stretch = (view.height + 2 * OVERLAP) / tankSheet.water.bounds.height / scale;
  pen.sprite('water', { x: -OVERLAP, y: -OVERLAP, scale, stretch });
  return 'still';
}

export function paintFurniture(pen: TankPen, { view, ambient }: Frame): Motion {
  const { lid, bench } = caseOf(view);
  const floor = view.height - bench + 4;
  const scale = Math.min(1.1, view.height / 640);
  WEEDS.forEach((share, index) =>
    pen.sprite(index % 2 ? 'pondweed' : 'ribbonWeed', {
      x: view.width * share,
      y: floor - 30,
      scale: scale * (index % 3 ? 0.9 : 1.35),
      turn: 3 * sway(ambient, 5, index / 3),
    }),
  );
  for (const x of tileStarts(view.width)) pen.sprite('sand', { x, y: floor });
  pen.sprite('chest', { x: view.width / 2 + 220, y: floor - 16, turn: 6, scale: 0.9 });
  pen.sprite('palace', { x: view.width / 2, y: floor - 28, scale });
  for (const spring of SPRINGS) {
    for (const index of range(BUBBLES)) {
      const risen = (ambient / RISE_SECONDS + index * 0.38 + spring) % 1;
      pen.sprite('bubble', {
        x: view.width * spring + 6 * sway(ambient, 2, index / 3),
        y: lerp(floor - 40, lid + 16, risen),
        scale: 0.35 + risen * 0.55,
      });
    }
  }
  return 'ambient';
}

export function paintCase(pen: TankPen, { view }: Frame): void {
  const { lid, bench } = caseOf(view);
  for (const [from, width] of [
    [30, 22],
    [64, 6],
  ] as const)
    pen.line(
      [
        { x: from + 130, y: lid },
        { x: from - 110, y: lid + 330 },
      ],
      width,
      palette.cream,
      0.16,
    );
  for (const x of tileStarts(view.width)) {
    pen.sprite('lid', { x, y: lid - LID_HEIGHT });
    pen.sprite('bench', { x, y: view.height + BENCH_HEIGHT - bench });
  }
}
