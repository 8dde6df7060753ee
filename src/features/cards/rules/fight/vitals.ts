import { MOST_BLOCK } from '../../content/balance';
import { type Bout, change, tell } from './bout';
import { blockDecayAt } from './formulas';
import { cancel } from './schedule';
import { type Fighter, fighterAt, HERO, livingEnemies, NO_STATUSES } from './state';

type VitalsChange = 'blockGained' | 'blockDecayed' | 'blockShattered' | 'healed' | 'bled';

function adjust(bout: Bout, who: number, type: VitalsChange, changes: Partial<Fighter>): void {
  const before = fighterAt(bout.fight, who);
  const { hp, block } = change(bout, who, changes);
  const amount = Math.abs(hp - before.hp + block - before.block);
  tell(bout, { type, who, amount, hp, block });
}

export function gainBlock(bout: Bout, who: number, amount: number): void {
  const block = Math.min(MOST_BLOCK, fighterAt(bout.fight, who).block + amount);
  adjust(bout, who, 'blockGained', { block });
}

export function shatterBlock(bout: Bout, who: number): void {
  if (fighterAt(bout.fight, who).block > 0) adjust(bout, who, 'blockShattered', { block: 0 });
}

export function decayBlock(bout: Bout): void {
  const loss = blockDecayAt(bout.fight.second);
  bout.fight.fighters.forEach(({ block }, who) => {
    if (block > 0) adjust(bout, who, 'blockDecayed', { block: Math.max(0, block - loss) });
  });
}

export function heal(bout: Bout, who: number, amount: number): void {
  const { hp, maxHp } = fighterAt(bout.fight, who);
  adjust(bout, who, 'healed', { hp: Math.min(maxHp, hp + amount) });
}

export function bleed(bout: Bout, who: number, amount: number): void {
  adjust(bout, who, 'bled', { hp: Math.max(1, fighterAt(bout.fight, who).hp - amount) });
}

function die(bout: Bout, who: number): void {
  const { fight } = bout;
  change(bout, who, { block: 0, statuses: NO_STATUSES });
  cancel(bout, (due) => 'who' in due && due.who === who);
  tell(bout, { type: 'died', who });
  if (who !== HERO && livingEnemies(fight).length > 0) return;
  fight.outcome = who === HERO ? 'lost' : 'won';
  fight.schedule = [];
}

export interface Hit {
  readonly by: number;
  readonly who: number;
  readonly amount: number;
}

export function takeHit(bout: Bout, { by, who, amount }: Hit): void {
  const victim = fighterAt(bout.fight, who);
  const blocked = Math.min(victim.block, amount);
  const least = bout.deathless && who === HERO ? 1 : 0;
  const hp = Math.max(least, victim.hp - amount + blocked);
  const { block } = change(bout, who, { hp, block: victim.block - blocked });
  tell(bout, { type: 'damaged', who, by, amount, blocked, hp, block });
  if (hp === 0) die(bout, who);
}
