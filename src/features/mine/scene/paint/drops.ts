import { centreOf, clamp01, lerp } from '@/core/geometry';
import { arc, overshoot, type Placement, sway } from '@/stage/scene';
import type { Drop } from '../../rules/events';
import { isSameCell } from '../../rules/map/layout';
import { canCollect, dropsOf } from '../../rules/queries/drops';
import { secondsBeforeCrumbling } from '../happenings';
import { areaOf, CELL } from '../layout';
import { shareAt } from '../scatter';
import { type CommonPen, isInView, lit, type Shot } from './shot';

const SIZE = 0.7;
const POP_SECONDS = 0.55;

/** On its cell, or still in the air on the way from its ore. */
function placementOf({ playing }: Shot, { cell }: Drop): Placement {
  const home = centreOf(areaOf(cell));
  for (const { effect, age } of playing) {
    if (effect.type !== 'clearing' || !effect.drops.some((drop) => isSameCell(drop.cell, cell)))
      continue;
    const from = centreOf(areaOf(effect.ore));
    const share = clamp01((age - secondsBeforeCrumbling(effect.ore) / 2) / POP_SECONDS);
    const leap = arc(share) * CELL * 0.55 * effect.ore.size;
    return {
      x: lerp(from.x, home.x, share),
      y: lerp(from.y, home.y, share) - leap,
      scale: overshoot(share),
    };
  }
  return home;
}

export function paintDrops(pen: CommonPen, shot: Shot): void {
  const {
    season: { arena },
    ambient,
  } = shot;
  for (const drop of dropsOf(arena)) {
    if (!isInView(shot, centreOf(areaOf(drop.cell)))) continue;
    const sprite = `drop:${drop.reward}` as const;
    const phase = shareAt(drop.cell, 'bob');
    pen.group(placementOf(shot, drop), () => {
      if (!canCollect(arena, drop)) return pen.sprite(sprite, lit({ x: 0, y: 6 }, 0, SIZE));
      pen.sprite('halo', {
        turn: (ambient * 14) % 360,
        scale: 0.96 + 0.04 * sway(ambient, 1.6, phase),
      });
      pen.sprite(sprite, { y: 2.5 * sway(ambient, 1.6, phase), scale: SIZE });
      pen.sprite('sparkle', { x: 17, y: -17, scale: Math.max(0, sway(ambient, 2.2, phase)) * 0.8 });
    });
  }
}
