import type { FighterId } from '../../art/figures';
import {
  type Field,
  type Formation,
  heightOf,
  MARGIN,
  NARROWEST_SLOT,
  scaleToFit,
  type Stand,
  standIn,
} from './stand';

/** A figure may be this many steps wide, since its neighbours stand before or behind it. */
const FIGURE_STEPS = 1.35;

/** For a crowd on a small playfield: every other fighter steps back by the height of a label. */
export function zigzag({ width, height, labels, hero, enemies }: Field): Formation {
  const rise = Math.max(labels.plaque, labels.telegraph) + 1;
  const edge = NARROWEST_SLOT / 2 + 1;
  const step = (width - 2 * edge) / enemies.length;
  const tallest = height - 2 * MARGIN - labels.plaque - labels.telegraph - rise;
  const room = { width: Math.min(step * FIGURE_STEPS, edge * 2), height: tallest };
  const headroom = Math.max(...enemies.map((id) => heightOf(id) * scaleToFit(id, room)));
  const front = height - MARGIN - labels.plaque - (tallest - headroom) / 4;

  function stand(id: FighterId, index: number): Stand {
    const [x, ground] = [edge + step * index, front - (index % 2) * rise];
    const scale = scaleToFit(id, room);
    return standIn(
      { x, ground, scale, headroom, width: step, labelRoom: NARROWEST_SLOT },
      id,
      labels,
    );
  }

  return {
    hero: stand(hero, 0),
    enemies: enemies.map((id, index) => stand(id, index + 1)),
    horizon: front - rise - headroom * 0.35,
  };
}
