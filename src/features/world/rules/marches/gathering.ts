import { current } from 'immer';
import { sum } from '@/core/collections';
import { headcount } from '@/core/troops';
import { POINTS } from '../../content/points';
import type { March, Mark, WorldState } from '../state';
import { siteIdOf } from '../targets/points';
import type { Target } from '../targets/target';
import type { WorldTurn } from '../turn';
import { turnBack } from './road';

export const timePerUnit = ({ kind }: Mark): number =>
  POINTS[kind === 'rift' ? 'rift' : 'point'].timePerUnit;

export const leftToGather = ({ loot, gems }: Target): number => gems + sum(Object.values(loot));

export const gatheredIn = (time: number, men: number, target: Mark): number =>
  Math.floor((men * time) / timePerUnit(target));

/** When the point runs out or expires, whichever is first. */
export const gatheringEndsAt = (target: Target, men: number, startsAt: number): number =>
  Math.min(
    target.expiresAt ?? startsAt,
    startsAt + Math.ceil((leftToGather(target) * timePerUnit(target)) / men),
  );

export const gatheredBy = ({ leg, survivors, target }: March, now: number): number =>
  gatheredIn(Math.min(now, leg.endsAt) - leg.startedAt, headcount(survivors), target);

export function startGathering(
  world: WorldState,
  march: March,
  target: Target,
  { now, emit }: WorldTurn,
): void {
  const siteId = siteIdOf(target.id);
  const site = world.sites[siteId];
  const gathered = site?.point === target.id ? site.gathered : 0;
  world.sites[siteId] = { point: target.id, gathered, isCleared: true };
  march.phase = 'gathering';
  march.leg = {
    from: 1,
    to: 1,
    startedAt: now,
    endsAt: gatheringEndsAt(target, headcount(march.survivors), now),
  };
  emit({ type: 'gatheringStarted', id: march.id, target: current(march.target) });
}

export function stopGathering(world: WorldState, march: March, { now, emit }: WorldTurn): void {
  const target = current(march.target);
  const gathered = gatheredBy(march, now);
  const site = world.sites[siteIdOf(target.id)];
  if (site?.point === target.id) site.gathered += gathered;
  if (target.resource === undefined) march.gems = gathered;
  else if (gathered > 0) march.loot = { [target.resource]: gathered };
  turnBack(march, 'gathered', now);
  emit({ type: 'gatheringEnded', id: march.id, target });
}
