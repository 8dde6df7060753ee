import type { FighterId } from '../../art/figures';
import {
  type Field,
  type Formation,
  heightOf,
  MARGIN,
  scaleToFit,
  type Stand,
  standIn,
} from './stand';

/** The share of unused height that goes below the fighters; the rest is sky. */
const FOREGROUND_SHARE = 0.35;
const HORIZON_SHARE = 0.35;

/** For a crowd on a playfield both narrow and low: even slots, each figure as large as its own. */
export function closeRank({ width, height, labels, hero, enemies }: Field): Formation {
  const room = {
    width: (width - MARGIN) / (enemies.length + 1),
    height: height - 2 * MARGIN - labels.plaque - labels.telegraph,
  };
  const headroom = Math.max(...[hero, ...enemies].map((id) => heightOf(id) * scaleToFit(id, room)));
  const ground = height - MARGIN - labels.plaque - (room.height - headroom) * FOREGROUND_SHARE;

  function stand(id: FighterId, index: number): Stand {
    const x = MARGIN / 2 + room.width * (index + 0.5);
    return standIn({ x, ground, width: room.width, scale: scaleToFit(id, room) }, id, labels);
  }

  return {
    hero: stand(hero, 0),
    enemies: enemies.map((id, index) => stand(id, index + 1)),
    horizon: ground - headroom * HORIZON_SHARE,
  };
}
