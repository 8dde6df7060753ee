import { isRelicId } from '../../content/relics';
import type { Power } from '../../rules/fight/state';
import { cardIcon } from './cards';
import { ENTRY_ICONS } from './entries';
import { MARKS } from './marks';
import { RELIC_ICONS } from './relics';

export const relicIcon = (id: string): string => (isRelicId(id) ? RELIC_ICONS[id] : MARKS.unknown);

export function powerIcon({ source, id }: Power): string {
  if (source === 'relic') return relicIcon(id);
  if (source === 'talent') return cardIcon(id);
  return source === 'fury' ? ENTRY_ICONS.strength : MARKS.lasting;
}
