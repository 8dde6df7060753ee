import { isOneOf } from '@/core/collections';
import type { FighterId } from '../../art/figures';
import { knownEnemy } from '../../content/enemies/catalog';
import { HERO_IDS } from '../../content/ids';
import { type Fight, fighterAt, HERO } from '../../rules/fight/state';
import type { Lore } from '../../rules/wording/lines';

export function lookOf(fight: Fight, who: number): FighterId {
  const { id } = fighterAt(fight, who);
  if (who !== HERO) return knownEnemy(id);
  return isOneOf(HERO_IDS, id) ? id : 'ilya';
}

/** Those of a pack are told apart by their places. */
export function nameOf(lore: Lore, fight: Fight, who: number): string {
  const id = lookOf(fight, who);
  if (isOneOf(HERO_IDS, id)) return lore(`heroes.${id}.name`);
  const isInPack = fight.fighters.filter((other) => other.id === id).length > 1;
  return `${lore(`enemies.${id}.name`)}${isInPack ? ` ${who}` : ''}`;
}
