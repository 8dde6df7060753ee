import { minBy } from '@/core/collections';
import { RESOURCE_IDS, type Resources } from '@/core/resources';
import { QUALITIES } from '../content/deposits';
import { CIRCLE, NEIGHBOURS } from '../content/neighbours';
import type { Neighbour, WorldMap } from './map/places';
import type { WorldRefusal } from './refusals';
import type { WorldState } from './state';
import type { WorldTurn } from './turn';

export const findNeighbour = ({ neighbours }: WorldMap, id: string): Neighbour | undefined =>
  neighbours.find((neighbour) => neighbour.id === id);

export const circleRoom = ({ allies }: WorldState): number => allies.length * CIRCLE.roomPerAlly;

export const tributeFor = (lent: number): number => Math.round(lent * CIRCLE.tribute * 10) / 10;

export function giftPrice({ level, deposits }: Neighbour): Resources {
  const goods = RESOURCE_IDS.filter((resource) => resource !== 'gold');
  const lacking = minBy(goods, (resource) => QUALITIES[deposits[resource]].lootPercent) ?? 'food';
  return { [lacking]: NEIGHBOURS[level].gift, gold: NEIGHBOURS[level].gift };
}

/** A gift also buys off the neighbour's raid, even when the Circle has no room for another ally. */
export function sendGift(
  world: WorldState,
  id: string,
  { map, now, emit }: WorldTurn,
): WorldRefusal | undefined {
  const neighbour = findNeighbour(map, id);
  if (!neighbour) return { code: 'noSuchTarget' };
  if (world.allies.includes(id)) return { code: 'targetIsAlly' };
  const isRaiding = world.raid?.from.id === id;
  const hasRoom = world.allies.length < CIRCLE.mostAllies;
  const { gifts, nextGiftAt } = world.goodwill[id] ?? { gifts: 0, nextGiftAt: 0 };
  if (!hasRoom && !isRaiding) return { code: 'circleFull', most: CIRCLE.mostAllies };
  if (now < nextGiftAt) return { code: 'giftTooSoon', until: nextGiftAt };

  world.goodwill[id] = { gifts: gifts + 1, nextGiftAt: now + CIRCLE.timeBetweenGifts };
  emit({ type: 'giftSent', neighbour: id });
  if (isRaiding) {
    world.raid = null;
    emit({ type: 'raidCalledOff', from: id });
  }
  if (hasRoom && gifts + 1 >= NEIGHBOURS[neighbour.level].giftsToJoin) {
    world.allies.push(id);
    emit({ type: 'allyJoined', neighbour: id });
  }
  return undefined;
}

export function releaseAlly(
  world: WorldState,
  id: string,
  { emit }: WorldTurn,
): WorldRefusal | undefined {
  if (!world.allies.includes(id)) return { code: 'notAnAlly' };
  world.allies = world.allies.filter((ally) => ally !== id);
  delete world.goodwill[id];
  emit({ type: 'allyReleased', neighbour: id });
  return undefined;
}
