import { sum } from '@/core/collections';
import { clamp } from '@/core/geometry';
import type { FighterId } from '../../art/figures';
import {
  type Field,
  type Formation,
  heightOf,
  MARGIN,
  NARROWEST_SLOT,
  type Stand,
  standIn,
  widthOf,
} from './stand';

const LARGEST_SCALE = 1.4;
/** Drawn a little smaller than life, a hero leaves the bosses towering. */
const HERO_STATURE = 0.86;
const MOST_PADDING = 70;
const WIDEST_GAP = 300;
/** The share of unused height that goes below the fighters; the rest is sky. */
const FOREGROUND_SHARE = 0.25;
const HORIZON_ABOVE_FEET = 62;

/** Everyone side by side, to one scale. */
export function oneRow({ width, height, labels, hero, enemies }: Field): Formation {
  const everyone = [hero, ...enemies];
  const room = Math.max(1, width - 2 * MARGIN);
  const headroom = Math.max(1, height - labels.plaque - 3 * MARGIN);
  const narrowest = Math.min(NARROWEST_SLOT, room / everyone.length);
  const statureOf = (id: FighterId): number => (id === hero ? HERO_STATURE : 1);
  const widthAt = (id: FighterId, scale: number): number =>
    Math.max(narrowest, widthOf(id) * statureOf(id) * scale);
  const spareAt = (scale: number): number => room - sum(everyone.map((id) => widthAt(id, scale)));

  const heroHeight = heightOf(hero) * HERO_STATURE;
  const tallestEnemy = Math.max(1, ...enemies.map(heightOf));
  let scale = Math.min(
    LARGEST_SCALE,
    Math.max(1, headroom - labels.telegraph) / heroHeight,
    Math.max(1, headroom - labels.telegraph) / tallestEnemy,
  );
  while (spareAt(scale) < -1) scale *= 0.98;

  // Spare width goes to the labels first, then to the gap between the sides, then to the edges.
  const padding = clamp(spareAt(scale) / (everyone.length + 2), 0, MOST_PADDING);
  const free = Math.max(0, spareAt(scale) - padding * everyone.length);
  const gap = Math.min(free * 0.45, WIDEST_GAP);
  const unused = headroom - Math.max(heroHeight * scale, tallestEnemy * scale + labels.telegraph);
  const ground = MARGIN + headroom - Math.max(0, unused) * FOREGROUND_SHARE;
  const slotWidth = (id: FighterId): number => widthAt(id, scale) + padding;

  function stand(id: FighterId, index: number): Stand {
    const before = sum(everyone.slice(0, index).map(slotWidth)) + (index > 0 ? gap : 0);
    const x = MARGIN + (free - gap) / 2 + before + slotWidth(id) / 2;
    return standIn({ x, ground, width: slotWidth(id), scale: scale * statureOf(id) }, id, labels);
  }

  return {
    hero: stand(hero, 0),
    enemies: enemies.map((id, index) => stand(id, index + 1)),
    horizon: ground - HORIZON_ABOVE_FEET * scale,
  };
}
