import { FURY } from '../../content/balance';
import { CARDS, isCardId } from '../../content/cards/catalog';
import { ENEMIES, knownEnemy } from '../../content/enemies/catalog';
import { isRelicId, RELICS } from '../../content/relics';
import type { Trigger } from '../../content/triggers';
import type { Bout } from './bout';
import { plan } from './schedule';
import type { Power } from './state';

export function triggerOf({ source, id, upgraded }: Power): Trigger | undefined {
  switch (source) {
    case 'fury':
      return FURY;
    case 'trait':
      return ENEMIES[knownEnemy(id)].trait;
    case 'talent':
      return isCardId(id) ? CARDS[id][upgraded ? 'upgraded' : 'plain'].trigger : undefined;
    case 'relic': {
      const relic = isRelicId(id) ? RELICS[id] : undefined;
      return relic && 'trigger' in relic ? relic.trigger : undefined;
    }
  }
}

/** Does nothing for a source that has no trigger. */
export function addPower(bout: Bout, { source, id, owner, upgraded = false }: NewPower): void {
  const { fight } = bout;
  const power = { source, id, upgraded, owner, count: 0 };
  const trigger = triggerOf(power);
  if (!trigger) return;
  if (trigger.on === 'pulse') {
    const at = fight.second + (trigger.from ?? trigger.every);
    plan(bout, { kind: 'pulse', at, who: owner, power: fight.powers.length });
  }
  fight.powers = [...fight.powers, power];
}

type NewPower = Pick<Power, 'source' | 'id' | 'owner'> & { readonly upgraded?: boolean };
