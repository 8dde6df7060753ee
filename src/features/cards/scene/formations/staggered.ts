import { clamp } from '@/core/geometry';
import type { FighterId } from '../../art/figures';
import {
  type Field,
  type Formation,
  heightOf,
  MARGIN,
  scaleToFit,
  SMALLEST_TARGET,
  type Stand,
  standIn,
  widthOf,
} from './stand';

/** How many slots wide a figure may be. A crowd overlaps. */
const SPREAD = 1.45;
/** How far behind the back rank stands, as shares of the height left for figures. */
const DEPTH = { least: 0.06, most: 0.4 };
const FOREGROUND_SHARE = 0.35;
const HORIZON_SHARE = 0.4;

/**
 * For a crowd on a narrow playfield. Every other enemy stands a step back, and the telegraphs hang
 * in two tiers, so that figures and telegraphs can both be wider than their slots. The plaques
 * keep to one line in front, where they cover nobody.
 */
export function staggered({ width, height, labels, hero, enemies }: Field): Formation {
  const everyone = [hero, ...enemies];
  const slot = width / everyone.length;
  const free = height - MARGIN - labels.plaque - 2 * labels.telegraph;
  const room = { width: slot * SPREAD, height: free * (1 - DEPTH.least) };
  const tallest = Math.max(
    SMALLEST_TARGET,
    ...enemies.map((id) => heightOf(id) * scaleToFit(id, room)),
  );
  const depth = Math.min(free - tallest, free * DEPTH.most);
  const front = height - MARGIN / 2 - labels.plaque - (free - tallest - depth) * FOREGROUND_SHARE;

  function stand(id: FighterId, index: number): Stand {
    const rank = index % 2;
    const x = slot * (index + 0.5);
    // No telegraph hangs over the hero.
    const scale = scaleToFit(id, index > 0 ? room : { ...room, height: free });
    const plain = standIn({ x, ground: front - depth * rank, width: slot, scale }, id, labels);
    const half = (widthOf(id) * scale) / 2;
    const [left, right] = [Math.max(0, x - slot), Math.min(width, x + slot)];
    return {
      ...plain,
      feet: { ...plain.feet, x: plain.feet.x + clamp(x, half, width - half) - x },
      plaque: { x, y: plain.plaque.y + depth * rank },
      telegraph: {
        x: (left + right) / 2,
        y: front - depth - tallest - labels.telegraph * (rank + 0.5),
      },
      telegraphWidth: right - left - MARGIN / 2,
    };
  }

  return {
    hero: stand(hero, 0),
    enemies: enemies.map((id, index) => stand(id, index + 1)),
    horizon: front - depth - tallest * HORIZON_SHARE,
  };
}
