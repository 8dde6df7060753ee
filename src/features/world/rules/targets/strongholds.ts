import { recordOf } from '@/core/collections';
import { clamp01 } from '@/core/geometry';
import { mapResources, RESOURCE_IDS } from '@/core/resources';
import { headcount, splitLike, type Troops } from '@/core/troops';
import { CAMPS } from '../../content/camps';
import { CASTLE } from '../../content/castle';
import { QUALITIES } from '../../content/deposits';
import { NEIGHBOURS, REBUILD_TIME } from '../../content/neighbours';
import type { Camp, Castle, Neighbour } from '../map/places';
import type { WorldState } from '../state';
import { banditGarrison, castleGarrison, neighbourTroops } from './garrisons';
import { markOf, OPEN, type Standing, type Target } from './target';

const rebuiltSince = (moment: number | undefined, now: number): number =>
  moment === undefined ? 1 : clamp01((now - moment) / REBUILD_TIME);

/** How many of a whole garrison are still missing. */
export function stillFallen(
  { wounds }: WorldState,
  id: string,
  whole: Troops,
  now: number,
): number {
  const wound = wounds[id];
  if (!wound) return 0;
  const replaced = Math.floor(headcount(whole) * rebuiltSince(wound.at, now));
  return Math.max(0, Math.min(wound.fallen, headcount(whole)) - replaced);
}

const manned = (world: WorldState, id: string, whole: Troops, now: number): Troops =>
  splitLike(whole, headcount(whole) - stillFallen(world, id, whole, now));

const brokenUntil = (until: number | null | undefined, now: number): Standing =>
  until && until > now ? { kind: 'broken', until } : OPEN;

export const campAt = (world: WorldState, camp: Camp, now: number): Target => ({
  ...markOf(camp),
  standing: brokenUntil(world.brokenCamps[camp.id], now),
  garrison: banditGarrison(camp.id, camp.size),
  wallPercent: 0,
  loot: CAMPS[camp.level].loot,
  gems: 0,
});

export function neighbourAt(world: WorldState, neighbour: Neighbour, now: number): Target {
  const { id, level, deposits } = neighbour;
  const stocked = rebuiltSince(world.plunderedAt[id], now);
  const percents = recordOf(RESOURCE_IDS, (resource) => QUALITIES[deposits[resource]].lootPercent);
  return {
    ...markOf(neighbour),
    standing: world.allies.includes(id) ? { kind: 'ally' } : OPEN,
    garrison: manned(world, id, neighbourTroops(neighbour), now),
    wallPercent: NEIGHBOURS[level].wallPercent,
    loot: mapResources(percents, (percent) =>
      Math.floor((NEIGHBOURS[level].loot * percent * stocked) / 100),
    ),
    gems: 0,
  };
}

/** Its level is one more than the times it has been taken. */
export const castleAt = (world: WorldState, castle: Castle, now: number): Target => ({
  ...markOf({ ...castle, level: world.castle.taken + 1 }),
  standing: brokenUntil(world.castle.emptyUntil, now),
  garrison: manned(world, castle.id, castleGarrison(world.castle.taken), now),
  wallPercent: CASTLE.wallPercent,
  loot: CASTLE.loot,
  gems: 0,
});
