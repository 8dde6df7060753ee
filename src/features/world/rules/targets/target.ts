import type { Resources } from '@/core/resources';
import type { Troops } from '@/core/troops';
import type { Mark } from '../state';

export type Standing =
  | { readonly kind: 'open' }
  | { readonly kind: 'ally' }
  /** A beaten camp, or the castle while Gorynych is away. */
  | { readonly kind: 'broken'; readonly until: number };

/** Somewhere to march to, as it is at one moment. */
export interface Target extends Mark {
  readonly standing: Standing;
  readonly garrison: Troops;
  readonly wallPercent: number;
  /** For a point or a rift, what is left to gather. */
  readonly loot: Resources;
  readonly gems: number;
  /** Points and rifts only. */
  readonly expiresAt?: number;
}

export const OPEN: Standing = { kind: 'open' };

export const markOf = ({ id, kind, level, x, y, resource }: Mark): Mark => ({
  id,
  kind,
  level,
  x,
  y,
  ...(resource && { resource }),
});
