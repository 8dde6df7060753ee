import * as v from 'valibot';
import { recordOf, sum } from './collections';
import type { BadAmount } from './resources';
import { count } from './save/fields';

/** The order matters: ties in a split go to the earlier type. */
export const TROOP_IDS = ['infantry', 'archers', 'cavalry', 'siege'] as const;

export type TroopId = (typeof TROOP_IDS)[number];

export type Troops = Record<TroopId, number>;

/** Soldiers chosen by type, or just how many, to be taken in proportion. */
export type Muster = number | Readonly<Partial<Troops>>;

interface NotEnoughSoldiers {
  readonly code: 'notEnoughSoldiers';
  /** Named when the soldiers were chosen by type. */
  readonly troop?: TroopId;
  readonly missing: number;
}

export type MusterRefusal = NotEnoughSoldiers | BadAmount | { readonly code: 'nobodyChosen' };

export interface NotEnoughPeople {
  readonly code: 'notEnoughPeople';
  readonly missing: number;
}

/** Loose, so that a type from another release survives the next save. */
export const troopsSchema: v.GenericSchema<unknown, Troops> = v.looseObject(
  recordOf(TROOP_IDS, () => count),
);

export const troopsOf = (some: Readonly<Partial<Troops>> = {}): Troops => ({
  infantry: some.infantry ?? 0,
  archers: some.archers ?? 0,
  cavalry: some.cavalry ?? 0,
  siege: some.siege ?? 0,
});

export const headcount = ({ infantry, archers, cavalry, siege }: Troops): number =>
  infantry + archers + cavalry + siege;

export const joinTroops = (...groups: readonly Troops[]): Troops =>
  recordOf(TROOP_IDS, (troop) => sum(groups.map((group) => group[troop])));

export const withoutTroops = (troops: Troops, taken: Troops): Troops =>
  recordOf(TROOP_IDS, (troop) => troops[troop] - taken[troop]);

/** `total` soldiers in the proportions of `mix`, by largest remainders. An empty mix gives nobody. */
export function splitLike(mix: Troops, total: number): Troops {
  const whole = headcount(mix);
  if (whole === 0) return troopsOf();
  const split = recordOf(TROOP_IDS, (troop) => Math.floor((mix[troop] * total) / whole));
  const remainder = (troop: TroopId): number => (mix[troop] * total) % whole;
  const byRemainder = TROOP_IDS.toSorted((one, other) => remainder(other) - remainder(one));
  for (const troop of byRemainder.slice(0, total - headcount(split))) split[troop]++;
  return split;
}

/** Who would be picked from `pool`, whether or not it holds that many. */
export const musterFrom = (pool: Troops, muster: Muster): Troops =>
  typeof muster === 'number' ? splitLike(pool, muster) : troopsOf(muster);
