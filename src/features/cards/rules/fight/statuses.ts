import { DECAY_SECONDS } from '../../content/balance';
import type { StatusId } from '../../content/entries';
import { type Bout, change, tell } from './bout';
import { cancel, nextStepOf, plan, waitingCards } from './schedule';
import { type DueOf, fighterAt } from './state';
import { heal } from './vitals';

function addStacks(bout: Bout, who: number, status: StatusId, amount: number): number {
  const statuses = { ...fighterAt(bout.fight, who).statuses };
  statuses[status] += amount;
  change(bout, who, { statuses });
  return statuses[status];
}

export function gainStatus(bout: Bout, who: number, status: StatusId, amount: number): void {
  const stacks = addStacks(bout, who, status, amount);
  const isNew = stacks === amount;
  if (isNew && status !== 'strength' && status !== 'toughness') {
    plan(bout, { kind: 'tick', at: bout.fight.second + DECAY_SECONDS[status], who, status });
  }
  tell(bout, { type: 'statusGained', who, status, amount, stacks });
}

export function tickStatus(bout: Bout, { at, who, status }: DueOf<'tick'>): void {
  if (status === 'regen') heal(bout, who, fighterAt(bout.fight, who).statuses.regen);
  const stacks = addStacks(bout, who, status, -1);
  if (stacks > 0) plan(bout, { kind: 'tick', at: at + DECAY_SECONDS[status], who, status });
  tell(bout, { type: 'statusDecayed', who, status, amount: 1, stacks });
}

export function cleanse(bout: Bout, who: number): void {
  const { statuses } = fighterAt(bout.fight, who);
  change(bout, who, { statuses: { ...statuses, weak: 0, vulnerable: 0, frailty: 0 } });
  cancel(bout, (due) => due.kind === 'tick' && due.who === who && due.status !== 'regen');
  tell(bout, { type: 'cleansed', who });
}

/** Whether it moved the step. Each Stagger that does is resisted by one second more next time. */
export function stagger(bout: Bout, who: number, stacks: number): boolean {
  const step = nextStepOf(bout.fight, who);
  if (!step) return false;
  const { resistance } = fighterAt(bout.fight, who);
  const seconds = Math.max(0, stacks - resistance);
  if (seconds > 0) {
    cancel(bout, (due) => due === step);
    plan(bout, { kind: 'step', at: step.at + seconds, who });
    change(bout, who, { resistance: resistance + 1 });
  }
  tell(bout, { type: 'staggered', who, seconds, resisted: stacks - seconds });
  return seconds > 0;
}

export function hasten(bout: Bout, seconds: number): void {
  const waiting = waitingCards(bout.fight);
  cancel(bout, (due) => due.kind === 'card');
  for (const due of waiting)
    plan(bout, { ...due, at: Math.max(bout.fight.second, due.at - seconds) });
  tell(bout, { type: 'hastened', seconds });
}
