import { isCount } from '@/core/resources';
import { refuse, type Result, succeed } from '@/core/result';
import {
  headcount,
  joinTroops,
  type Muster,
  musterFrom,
  type MusterRefusal,
  TROOP_IDS,
  type Troops,
  troopsOf,
  withoutTroops,
} from '@/core/troops';
import type { ArmyState } from './state';

/** Who is picked from `pool`, which may be nobody. */
export function pickTroops(pool: Troops, muster: Muster): Result<MusterRefusal, Troops> {
  const counts = typeof muster === 'number' ? [muster] : Object.values(troopsOf(muster));
  if (!counts.every(isCount)) return refuse({ code: 'badAmount' });
  if (typeof muster === 'number' && muster > headcount(pool)) {
    return refuse({ code: 'notEnoughSoldiers', missing: muster - headcount(pool) });
  }
  const picked = musterFrom(pool, muster);
  const troop = TROOP_IDS.find((id) => picked[id] > pool[id]);
  if (troop)
    return refuse({ code: 'notEnoughSoldiers', troop, missing: picked[troop] - pool[troop] });
  return succeed(picked);
}

// Both change the group in place, which leaves alone any type from another release.

export const addTroops = (group: Troops, troops: Troops): void =>
  void Object.assign(group, joinTroops(group, troops));

export const removeTroops = (group: Troops, troops: Troops): void =>
  void Object.assign(group, withoutTroops(group, troops));

/** Takes at least one free soldier. */
export function takeFree({ free }: ArmyState, muster: Muster): Result<MusterRefusal, Troops> {
  const picked = pickTroops(free, muster);
  if (!picked.ok) return picked;
  if (headcount(picked.value) === 0) return refuse({ code: 'nobodyChosen' });
  removeTroops(free, picked.value);
  return picked;
}

/** Moves soldiers between `free` and `post` until the post holds `muster`. */
export function station(free: Troops, post: Troops, muster: Muster): MusterRefusal | undefined {
  const picked = pickTroops(joinTroops(free, post), muster);
  if (!picked.ok) return picked.refusal;
  const change =
    typeof muster === 'number'
      ? changeOfSize(free, post, muster)
      : withoutTroops(picked.value, post);
  removeTroops(free, change);
  addTroops(post, change);
  return undefined;
}

/** Only the difference moves, so a make-up that the player chose is not shuffled. */
function changeOfSize(free: Troops, post: Troops, size: number): Troops {
  const more = size - headcount(post);
  return more >= 0 ? musterFrom(free, more) : withoutTroops(troopsOf(), musterFrom(post, -more));
}
