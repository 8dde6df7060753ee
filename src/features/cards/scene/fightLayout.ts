import { sum } from '@/core/collections';
import { type Area, clamp, type Point, type Size } from '@/core/geometry';
import type { Framing } from '@/stage';
import { type FighterId, figureOf } from '../art/figures';
import type { EnemyId, HeroId } from '../content/ids';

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
  /** How wide a plaque or a telegraph can be without touching its neighbours. */
  readonly labelWidth: number;
}

export interface FightLayout {
  readonly hero: Stand;
  /** Left to right. */
  readonly enemies: readonly Stand[];
  readonly horizon: number;
  /** The heights kept free for each plaque and telegraph. */
  readonly labels: Labels;
}

interface Labels {
  readonly compact: boolean;
  readonly plaque: number;
  readonly telegraph: number;
}

const COMPACT: Labels = { compact: true, plaque: 36, telegraph: 32 };
const ROOMY: Labels = { compact: false, plaque: 54, telegraph: 46 };
const ROOMY_FROM: Size = { width: 760, height: 340 };
const MARGIN = 4;
const NARROWEST_SLOT = 68;
const WIDEST_LABEL = 190;
const SMALLEST_TARGET = 44;
const LARGEST_SCALE = 1.5;
/** Tails and sleeves may reach over a neighbour's slot by this much. */
const OVERHANG = 1.14;
/** Below this scale in one row, a crowd looks better in two. */
const CROWDED_SCALE = 0.46;
const TWO_ROWS_FROM_HEIGHT = 270;
const LARGEST_SCALE_IN_TWO_ROWS = 0.8;
/** The hero's share of the width, when the enemies stand in two rows. */
const HERO_SHARE = 0.28;

export const fightFraming = (viewport: Size): Framing => ({
  bounds: { x: 0, y: 0, ...viewport },
  zoom: 1,
  minZoom: 1,
  maxZoom: 1,
});

const widthOf = (id: FighterId): number => figureOf(id).bounds.width / OVERHANG;
const heightOf = (id: FighterId): number => -figureOf(id).bounds.y;

interface Slot {
  readonly x: number;
  readonly ground: number;
  readonly width: number;
  readonly scale: number;
}

function standIn({ x, ground, width, scale }: Slot, id: FighterId, labels: Labels): Stand {
  const { bounds } = figureOf(id);
  const height = Math.max(SMALLEST_TARGET, heightOf(id) * scale);
  const targetWidth = clamp(bounds.width * scale, SMALLEST_TARGET, width - 1);
  return {
    feet: { x: x - ((bounds.x + bounds.width / 2) * scale) / 2, y: ground },
    scale,
    area: { x: x - targetWidth / 2, y: ground - height, width: targetWidth, height },
    telegraph: { x, y: ground - height - labels.telegraph / 2 },
    plaque: { x, y: ground + labels.plaque / 2 },
    labelWidth: Math.min(WIDEST_LABEL, width - MARGIN),
  };
}

function inOneRow(
  size: Size,
  hero: HeroId,
  enemies: readonly EnemyId[],
  labels: Labels,
): FightLayout {
  const everyone = [hero, ...enemies];
  const room = Math.max(1, size.width - 2 * MARGIN);
  const headroom = Math.max(1, size.height - labels.plaque - labels.telegraph - 3 * MARGIN);
  const narrowest = Math.min(NARROWEST_SLOT, room / everyone.length);
  const spareAt = (scale: number): number =>
    room - sum(everyone.map((id) => Math.max(narrowest, widthOf(id) * scale)));

  let scale = Math.min(LARGEST_SCALE, headroom / Math.max(...everyone.map(heightOf)));
  while (spareAt(scale) < -1) scale *= 0.98;

  // Spare width goes to the labels first, then to the gap between the sides, then to the edges.
  const padding = clamp(spareAt(scale) / (everyone.length + 2), 0, 70);
  const free = Math.max(0, spareAt(scale) - padding * everyone.length);
  const gap = Math.min(free * 0.45, 300);
  const tallest = Math.max(...everyone.map(heightOf)) * scale;
  const ground = size.height - labels.plaque - 2 * MARGIN - Math.max(0, headroom - tallest) * 0.22;
  const slotWidth = (id: FighterId): number => Math.max(narrowest, widthOf(id) * scale) + padding;
  const stand = (id: FighterId, index: number): Stand => {
    const before = sum(everyone.slice(0, index).map(slotWidth)) + (index > 0 ? gap : 0);
    const x = MARGIN + (free - gap) / 2 + before + slotWidth(id) / 2;
    return standIn({ x, ground, width: slotWidth(id), scale }, id, labels);
  };
  return {
    hero: stand(hero, 0),
    enemies: enemies.map((id, index) => stand(id, index + 1)),
    horizon: ground - 62 * scale,
    labels,
  };
}

/** Enemies zigzag between a back and a front row, and so still read from left to right. */
function inTwoRows(
  size: Size,
  hero: HeroId,
  enemies: readonly EnemyId[],
  labels: Labels,
): FightLayout {
  const rowHeight = (size.height - 2 * MARGIN) / 2;
  const headroom = Math.min(170, rowHeight - labels.plaque - labels.telegraph);
  const front = size.height - MARGIN - labels.plaque;
  const back = front - headroom - labels.plaque - labels.telegraph;
  const heroWidth = size.width * HERO_SHARE;
  // The back row begins over the hero's shoulder.
  const left = heroWidth * 0.62;
  const step = (size.width - MARGIN - left) / (enemies.length + 1);
  const fitted = (id: FighterId, width: number, height: number): number =>
    Math.min(LARGEST_SCALE_IN_TWO_ROWS, width / widthOf(id), height / heightOf(id));
  const heroScale = fitted(hero, heroWidth, headroom + labels.telegraph);
  return {
    hero: standIn(
      { x: MARGIN + heroWidth / 2, ground: front, width: heroWidth, scale: heroScale },
      hero,
      labels,
    ),
    enemies: enemies.map((id, index) => {
      const [x, ground] = [left + step * (index + 1), index % 2 === 0 ? back : front];
      const scale = fitted(id, step * 2, headroom);
      return standIn({ x, ground, width: step * 2, scale }, id, labels);
    }),
    horizon: back - headroom * 0.3,
    labels,
  };
}

/** The dead keep their places, so pass every enemy that the fight began with. */
export function fightLayout(size: Size, hero: HeroId, enemies: readonly EnemyId[]): FightLayout {
  const roomy = size.width >= ROOMY_FROM.width && size.height >= ROOMY_FROM.height;
  const labels = roomy ? ROOMY : COMPACT;
  const row = inOneRow(size, hero, enemies, labels);
  const crowded = enemies.length > 2 && row.hero.scale < CROWDED_SCALE;
  return crowded && size.height >= TWO_ROWS_FROM_HEIGHT
    ? inTwoRows(size, hero, enemies, labels)
    : row;
}
