import { DRAW_SECONDS } from '../../content/balance';
import { type Bout, tell } from './bout';
import { drawCards, firePower } from './entries';
import { landCard } from './landing';
import { triggerOf } from './powers';
import { plan } from './schedule';
import type { Due, DueOf } from './state';
import { tickStatus } from './statuses';
import { takeStep } from './steps';
import { decayBlock } from './vitals';

function pulse(bout: Bout, due: DueOf<'pulse'>): void {
  const power = bout.fight.powers[due.power];
  const trigger = power && triggerOf(power);
  if (!power || trigger?.on !== 'pulse') return;
  plan(bout, { ...due, at: due.at + trigger.every });
  firePower(bout, power, trigger.entries);
}

function resolve(bout: Bout, due: Due): void {
  switch (due.kind) {
    case 'card':
      return landCard(bout, due);
    case 'tick':
      return tickStatus(bout, due);
    case 'pulse':
      return pulse(bout, due);
    case 'draw':
      plan(bout, { kind: 'draw', at: due.at + DRAW_SECONDS });
      return drawCards(bout, 1);
    case 'step':
      return takeStep(bout, due.who);
    case 'blockDecay':
      plan(bout, { kind: 'blockDecay', at: due.at + 1 });
      return decayBlock(bout);
  }
}

/** Resolves all that falls due, what is scheduled on the way included, until the fight ends. */
export function advance(bout: Bout, seconds: number): void {
  const { fight } = bout;
  for (let passed = 0; passed < seconds && !fight.outcome; passed++) {
    fight.second++;
    tell(bout, { type: 'secondPassed' });
    for (let due = fight.schedule[0]; due && due.at <= fight.second; due = fight.schedule[0]) {
      fight.schedule = fight.schedule.slice(1);
      resolve(bout, due);
    }
  }
}
