import { type Area, clamp, type Point, type Size } from '@/core/geometry';
import { type FighterId, figureOf } from '../../art/figures';
import type { EnemyId, HeroId } from '../../content/ids';

/** Where one fighter is. In a fight a world unit is a CSS pixel from the playfield's top left. */
export interface Stand {
  readonly feet: Point;
  readonly scale: number;
  /** The figure, widened to a tap target. No two overlap. */
  readonly area: Area;
  /** The middle of the telegraph, above the head. */
  readonly telegraph: Point;
  /** The middle of the HP plaque, under the feet. */
  readonly plaque: Point;
  /** How wide each can be without touching its neighbours. */
  readonly plaqueWidth: number;
  readonly telegraphWidth: number;
}

/** The heights kept free for each plaque and telegraph. */
export interface Labels {
  readonly compact: boolean;
  /** The HP stands on its bar, with no board around them. */
  readonly slim?: boolean;
  /** With the row of badges under it. */
  readonly plaque: number;
  readonly badge: number;
  readonly telegraph: number;
}

export interface Field extends Size {
  readonly labels: Labels;
  readonly hero: HeroId;
  readonly enemies: readonly EnemyId[];
}

export interface Formation {
  readonly hero: Stand;
  /** Left to right. */
  readonly enemies: readonly Stand[];
  readonly horizon: number;
}

export const MARGIN = 4;
/** The narrowest full label and the gap beside it. */
export const NARROWEST_SLOT = 68;
/** A label narrower than this leaves out the step's name, or the full HP. */
export const TERSE_BELOW = 60;
export const SMALLEST_TARGET = 44;

const WIDEST_LABEL = 190;
/** Keeps neighbouring targets apart despite rounding. */
const HAIR = 0.01;
/** A figure's share of its slot, which keeps it off its neighbours. */
const FILL = 0.96;

export const widthOf = (id: FighterId): number => figureOf(id).bounds.width / FILL;

export const heightOf = (id: FighterId): number => -figureOf(id).bounds.y;

export const scaleToFit = (id: FighterId, room: Size): number =>
  Math.min(room.width / widthOf(id), room.height / heightOf(id));

interface Slot {
  readonly x: number;
  readonly ground: number;
  readonly width: number;
  readonly scale: number;
}

export function standIn(slot: Slot, id: FighterId, labels: Labels): Stand {
  const { x, ground, width, scale } = slot;
  const { bounds } = figureOf(id);
  const height = Math.max(SMALLEST_TARGET, heightOf(id) * scale);
  const targetWidth = clamp(bounds.width * scale, SMALLEST_TARGET, width - HAIR);
  const labelWidth = Math.min(WIDEST_LABEL, width - MARGIN);
  return {
    feet: { x: x - (bounds.x + bounds.width / 2) * scale, y: ground },
    scale,
    area: { x: x - targetWidth / 2, y: ground - height, width: targetWidth, height },
    telegraph: { x, y: ground - height - labels.telegraph / 2 },
    plaque: { x, y: ground + labels.plaque / 2 + 1 },
    plaqueWidth: labelWidth,
    telegraphWidth: labelWidth,
  };
}
