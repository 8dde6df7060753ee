import { entriesOf, range } from '@/core/collections';
import { seedStream } from '@/core/random';
import { must } from '@/core/result';
import { HAND_SLOTS } from '../../content/balance';
import type { CardId } from '../../content/cards/catalog';
import { PLAIN } from '../../content/difficulties';
import type { EnemyId } from '../../content/ids';
import type { RelicId } from '../../content/relics';
import { type CardCopy, sampleOf } from '../copies';
import { change, openBout } from '../fight/bout';
import type { FightEvent } from '../fight/events';
import { type FightAction, reduceFight } from '../fight/reducer';
import { startFight } from '../fight/start';
import type { Fight, Fighter } from '../fight/state';
import { gainStatus } from '../fight/statuses';

type Condition = Partial<Pick<Fighter, 'hp' | 'maxHp' | 'block'> & Fighter['statuses']>;

interface Arrangement {
  readonly enemies: readonly EnemyId[];
  readonly hand?: readonly (CardId | CardCopy)[];
  readonly draw?: readonly CardId[];
  readonly relics?: readonly RelicId[];
  /** By place: the hero is 0. */
  readonly conditions?: Readonly<Record<number, Condition>>;
}

/** A fight at second 0 with exactly these cards, for tests. The hero has 50 HP. */
export function arrange({
  enemies,
  hand = [],
  draw = [],
  relics = [],
  conditions = {},
}: Arrangement): Fight {
  const hero = { id: 'ilya', hp: 50, maxHp: 50 };
  const random = seedStream('test');
  const bout = openBout(
    startFight({ hero, deck: [], relics, enemies, kind: 'fight', difficulty: PLAIN, random }),
  );
  const cards = [...hand, ...draw].map((card, id) => ({
    ...(typeof card === 'string' ? sampleOf(card) : card),
    id,
  }));
  bout.fight.hand = range(HAND_SLOTS).map((slot) => cards.slice(0, hand.length)[slot] ?? null);
  bout.fight.draw = cards.slice(hand.length);
  bout.fight.fighters.forEach((fighter, who) => {
    const {
      hp = fighter.hp,
      maxHp = fighter.maxHp,
      block = fighter.block,
      ...statuses
    } = conditions[who] ?? {};
    change(bout, who, { hp, maxHp, block });
    for (const [status, stacks] of entriesOf(statuses)) {
      if (stacks) gainStatus(bout, who, status, stacks);
    }
  });
  return bout.fight;
}

export const playing = (slot = 0, target?: number): FightAction => ({ type: 'play', slot, target });

export const waiting = (seconds: number): FightAction[] =>
  range(seconds).map(() => ({ type: 'wait' }));

export function perform(
  start: Fight,
  ...actions: FightAction[]
): { fight: Fight; events: FightEvent[] } {
  let fight = start;
  const events: FightEvent[] = [];
  for (const action of actions) {
    const played = must(reduceFight(fight, action), action.type);
    fight = played.state;
    events.push(...played.events);
  }
  return { fight, events };
}
