import type { Change } from '@/core/reducer';
import { refuse, type Result, succeed } from '@/core/result';
import { QUICK_CAST, SLOW_CAST } from '../../content/balance';
import { exhausts, needsTarget, rulesOf } from '../copies';
import { type Bout, openBout, tell } from './bout';
import { announce } from './entries';
import type { FightEvent } from './events';
import { measure } from './formulas';
import { putOnPile, takeFromHand } from './piles';
import { plan } from './schedule';
import { type Fight, livingEnemies } from './state';
import { advance } from './stopwatch';

interface Play {
  readonly type: 'play';
  readonly slot: number;
  /** An enemy's place. It may be left out when only one is alive. */
  readonly target?: number | undefined;
}

export type FightAction =
  | Play
  | { readonly type: 'wait' }
  | { readonly type: 'shift'; readonly from: number; readonly to: number };

export interface FightRefusal {
  readonly code: 'fightOver' | 'emptySlot' | 'needsTarget' | 'badTarget';
}

function play(bout: Bout, { slot, target: asked }: Play): FightRefusal | undefined {
  const { fight } = bout;
  const card = fight.hand[slot];
  if (!card) return { code: 'emptySlot' };
  const rules = rulesOf(card);
  let target: number | null = null;
  if (needsTarget(rules)) {
    const living = livingEnemies(fight);
    if (asked === undefined && living.length > 1) return { code: 'needsTarget' };
    target = living.find((who) => who === (asked ?? who)) ?? null;
    if (target === null) return { code: 'badTarget' };
  }

  takeFromHand(bout, slot);
  const { second: playedAt } = fight;
  const { cast, delay, echoes } = rules;
  const measured = rules.measure ? measure(fight, rules.measure, target) : 0;
  plan(bout, { kind: 'card', at: playedAt + delay, card, target, playedAt, measured, echoes });
  fight.streak = cast <= QUICK_CAST ? fight.streak + 1 : 0;
  tell(bout, { type: 'cardPlayed', card, slot, target });
  announce(bout, 'anyCard');
  if (cast <= QUICK_CAST) announce(bout, 'quickCard');
  if (cast >= SLOW_CAST) announce(bout, 'slowCard');
  advance(bout, cast);
  putOnPile(bout, card, exhausts(rules) ? 'exhaust' : 'discard');
  return undefined;
}

function wait(bout: Bout): undefined {
  bout.fight.streak = 0;
  tell(bout, { type: 'waited' });
  announce(bout, 'wait');
  advance(bout, 1);
}

function shift(bout: Bout, from: number, to: number): FightRefusal | undefined {
  const { fight } = bout;
  const card = fight.hand[from];
  if (!card || fight.hand[to] === undefined) return { code: 'emptySlot' };
  fight.hand = fight.hand.toSpliced(from, 1).toSpliced(to, 0, card);
  tell(bout, { type: 'cardShifted', from, to });
  return undefined;
}

/** Changes the bout, or refuses before it has changed anything. */
export function act(bout: Bout, action: FightAction): FightRefusal | undefined {
  if (bout.fight.outcome) return { code: 'fightOver' };
  if (action.type === 'shift') return shift(bout, action.from, action.to);
  const refusal = action.type === 'play' ? play(bout, action) : wait(bout);
  if (bout.fight.outcome) tell(bout, { type: 'fightEnded', outcome: bout.fight.outcome });
  return refusal;
}

export function reduceFight(
  fight: Fight,
  action: FightAction,
): Result<FightRefusal, Change<Fight, FightEvent>> {
  const events: FightEvent[] = [];
  const bout = openBout(fight, events);
  const refusal = act(bout, action);
  return refusal ? refuse(refusal) : succeed({ state: bout.fight, events });
}
