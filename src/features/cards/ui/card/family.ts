import type { CardRules } from '../../content/cards/define';

type Family = 'attack' | 'defence' | 'healing' | 'trick' | 'talent' | 'curse';

/** The colour of a card's frame tells at a glance what it is for. */
export function familyOf({ type, entries }: CardRules): Family {
  if (type !== 'skill') return type;
  if (entries.some(({ kind }) => kind === 'heal' || kind === 'regen')) return 'healing';
  return entries.some(({ kind }) => kind === 'block') ? 'defence' : 'trick';
}
