import { hashText } from '@/core/hash';
import { seededRandom } from '@/core/random';
import { RESOURCE_IDS } from '@/core/resources';
import { POINT_LEVELS, POINTS, SCHEDULE } from '../../content/points';
import type { Site } from '../map/places';
import type { WorldState } from '../state';
import type { Setting } from '../turn';
import { banditGarrison } from './garrisons';
import { markOf, OPEN, type Target } from './target';

export const siteIdOf = (targetId: string): string => targetId.split('@')[0] ?? targetId;

/** The point at a site now, if there is one. It is worked out from the time, so nothing ticks. */
export function pointAt(world: WorldState, site: Site, { map, now }: Setting): Target | undefined {
  const offset = hashText(`${map.seed} ${site.id}`) % SCHEDULE.cycle;
  const cycle = Math.floor((now - offset) / SCHEDULE.cycle);
  const random = seededRandom(map.seed, site.id, cycle);
  const appearsAt = offset + cycle * SCHEDULE.cycle + random.integer(0, SCHEDULE.longestWait);
  const expiresAt = appearsAt + random.integer(SCHEDULE.shortestStay, SCHEDULE.longestStay);
  if (now < appearsAt || now >= expiresAt) return undefined;

  const id = `${site.id}@${cycle}`;
  const level = random.pick(POINT_LEVELS);
  const resource = site.kind === 'point' ? random.pick(RESOURCE_IDS) : undefined;
  const { amount, guards } = POINTS[site.kind].levels[level];
  const worked = world.sites[site.id]?.point === id ? world.sites[site.id] : undefined;
  const left = amount - (worked?.gathered ?? 0);
  if (left <= 0) return undefined;
  return {
    ...markOf({ ...site, id, level, resource }),
    standing: OPEN,
    garrison: banditGarrison(id, worked?.isCleared ? 0 : guards),
    wallPercent: 0,
    loot: resource ? { [resource]: left } : {},
    gems: resource ? 0 : left,
    expiresAt,
  };
}
