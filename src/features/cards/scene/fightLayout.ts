import { minBy, sum } from '@/core/collections';
import type { Size } from '@/core/geometry';
import type { Framing } from '@/stage';
import type { EnemyId, HeroId } from '../content/ids';
import { closeRank } from './formations/closeRank';
import { oneRow } from './formations/oneRow';
import { staggered } from './formations/staggered';
import { type Formation, type Labels, MARGIN, NARROWEST_SLOT } from './formations/stand';
import { twoRows } from './formations/twoRows';

export type { Stand } from './formations/stand';

export interface FightLayout extends Formation {
  readonly labels: Labels;
}

const COMPACT: Labels = { compact: true, plaque: 52, badge: 16, telegraph: 36 };
const SLIM: Labels = { ...COMPACT, slim: true, plaque: 32, badge: 14 };
/** In a narrow slot a telegraph's figures go one under another. */
const STACKED: Labels = { ...SLIM, telegraph: 54 };
const ROOMY: Labels = { compact: false, plaque: 72, badge: 20, telegraph: 46 };
const BOARDS_FROM_HEIGHT = 260;
const ROOMY_FROM: Size = { width: 760, height: 270 };
const TWO_ROWS_FROM_HEIGHT = 320;
const TIERS_FROM_HEIGHT = 170;

export const fightFraming = (viewport: Size): Framing => ({
  bounds: { x: 0, y: 0, ...viewport },
  zoom: 1,
  minZoom: 1,
  maxZoom: 1,
});

const hasRoomForLabels = ({ enemies }: Formation): boolean =>
  enemies.every(({ plaqueWidth }) => plaqueWidth >= NARROWEST_SLOT - MARGIN);

const totalScale = ({ hero, enemies }: Formation): number =>
  sum([hero, ...enemies].map(({ scale }) => scale));

/**
 * The formation that shows the fighters largest and leaves room for their labels. The dead keep
 * their places, so pass every enemy that the fight began with.
 */
export function fightLayout(size: Size, hero: HeroId, enemies: readonly EnemyId[]): FightLayout {
  const roomy = size.width >= ROOMY_FROM.width && size.height >= ROOMY_FROM.height;
  const tight = size.height >= BOARDS_FROM_HEIGHT ? COMPACT : SLIM;
  const field = { ...size, hero, enemies, labels: roomy ? ROOMY : tight };
  const stacks = enemies.length > 2 && size.height >= TWO_ROWS_FROM_HEIGHT;
  const fitting = [oneRow(field), ...(stacks ? [twoRows(field)] : [])].filter(hasRoomForLabels);
  const largest = minBy(fitting, (formation) => -totalScale(formation));
  if (largest) return { ...largest, labels: field.labels };
  const [form, labels] =
    size.height >= TIERS_FROM_HEIGHT ? [staggered, SLIM] : [closeRank, STACKED];
  return { ...form({ ...field, labels }), labels };
}
