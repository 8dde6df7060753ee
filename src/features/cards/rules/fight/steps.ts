import { minBy } from '@/core/collections';
import { ENEMIES, knownEnemy } from '../../content/enemies/catalog';
import type { Move, MoveTarget, Step } from '../../content/enemies/define';
import { type Bout, change, tell } from './bout';
import { applyEntries } from './entries';
import { plan } from './schedule';
import { type Fight, fighterAt, HERO, isAlive, livingEnemies } from './state';

export function stepAt(enemy: string, step: number): Step {
  const { pattern } = ENEMIES[knownEnemy(enemy)];
  return pattern[step % pattern.length] ?? pattern[0];
}

function targetsOf(fight: Fight, who: number, target: MoveTarget): number[] {
  if (target === 'self') return [who];
  if (target === 'player') return [HERO];
  if (typeof target === 'object') return isAlive(fight, target.position) ? [target.position] : [];
  const others = livingEnemies(fight).filter((other) => other !== who);
  if (target === 'others') return others;
  const weakest = minBy(
    others,
    (other) => fighterAt(fight, other).hp / fighterAt(fight, other).maxHp,
  );
  return weakest === undefined ? [] : [weakest];
}

export interface AimedMove {
  readonly move: Move;
  /** Empty at the end of the chain, when the step is skipped. */
  readonly targets: readonly number[];
}

/** The first move down the fallback chain that has a target. */
export function aim(fight: Fight, who: number, move: Move): AimedMove {
  const targets = targetsOf(fight, who, move.target);
  return targets.length === 0 && move.fallback ? aim(fight, who, move.fallback) : { move, targets };
}

export function takeStep(bout: Bout, who: number): void {
  const { fight } = bout;
  const { id, step, resistance } = fighterAt(fight, who);
  const { move, targets } = aim(fight, who, stepAt(id, step));
  const innate = ENEMIES[knownEnemy(id)].resistance ?? 0;
  change(bout, who, { step: step + 1, resistance: Math.max(innate, resistance - 1) });
  plan(bout, { kind: 'step', at: fight.second + stepAt(id, step + 1).wait, who });
  if (targets.length === 0) return tell(bout, { type: 'stepSkipped', who, move: move.name });
  tell(bout, { type: 'enemyActed', who, step, move: move.name, targets });
  applyEntries(bout, move.entries, { actor: who, chosen: targets, measured: 0 });
}
