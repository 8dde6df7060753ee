import { hashText } from '@/core/hash';
import { refuse, type Result, succeed } from '@/core/result';
import { troopsOf } from '@/core/troops';
import { MOST_MARCHES } from '../../content/map';
import type { Depart, MarchOrder } from '../actions';
import type { WorldRefusal } from '../refusals';
import type { WorldState } from '../state';
import { markOf, type Target } from '../targets/target';
import { findTarget } from '../targets/targets';
import type { Setting, WorldTurn } from '../turn';
import { travelTime } from './road';

export const isCommanderAway = ({ marches }: WorldState, commander: string): boolean =>
  marches.some((march) => march.commander === commander);

function whyClosed({ marches }: WorldState, target: Target): WorldRefusal | undefined {
  const { standing } = target;
  if (standing.kind === 'ally') return { code: 'targetIsAlly' };
  if (standing.kind === 'broken') {
    return { code: target.kind === 'castle' ? 'castleEmpty' : 'campBroken', until: standing.until };
  }
  const isTaken = marches.some((march) => march.target.id === target.id && march.phase !== 'back');
  return target.expiresAt !== undefined && isTaken ? { code: 'pointOccupied' } : undefined;
}

/** The order's target, unless something stops the march whoever goes on it. */
export function openTarget(
  world: WorldState,
  { target: id, commander }: Omit<MarchOrder, 'soldiers'>,
  setting: Setting,
): Result<WorldRefusal, Target> {
  const target = findTarget(world, id, setting);
  if (!target) return refuse({ code: 'noSuchTarget' });
  const closed = whyClosed(world, target);
  if (closed) return refuse(closed);
  if (world.marches.length >= MOST_MARCHES)
    return refuse({ code: 'tooManyMarches', most: MOST_MARCHES });
  if (commander === undefined) return succeed(target);
  if (!Object.hasOwn(world.commanders, commander)) return refuse({ code: 'noSuchCommander' });
  return isCommanderAway(world, commander) ? refuse({ code: 'commanderAway' }) : succeed(target);
}

export function depart(
  world: WorldState,
  order: Depart,
  turn: WorldTurn,
): WorldRefusal | undefined {
  const { now, map, emit } = turn;
  const opened = openTarget(world, order, turn);
  if (!opened.ok) return opened.refusal;
  const target = markOf(opened.value);
  const time = travelTime(map.home, target, order.timePerCell);
  if (now + time >= (opened.value.expiresAt ?? Infinity)) return { code: 'goneBeforeArrival' };

  const id = world.nextId++;
  world.marches.push({
    id,
    target,
    sent: troopsOf(order.troops),
    survivors: troopsOf(order.troops),
    commander: order.commander ?? null,
    seed: hashText(`${id} ${now} ${target.id}`),
    departedAt: now,
    travelTime: time,
    phase: 'out',
    leg: { from: 0, to: 1, startedAt: now, endsAt: now + time },
    outcome: null,
    battle: null,
    loot: {},
    gems: 0,
  });

  const { counters } = world;
  counters.marchesSent++;
  counters.marchesThatDay = counters.lastMarchDay === order.today ? counters.marchesThatDay + 1 : 1;
  counters.lastMarchDay = order.today;
  emit({ type: 'marchStarted', id, target, sent: order.troops });
  return undefined;
}
