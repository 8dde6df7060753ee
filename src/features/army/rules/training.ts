import type { Turn } from '@/core/reducer';
import { SECOND } from '@/core/time/units';
import { TROOP_IDS, type TroopId, type Troops } from '@/core/troops';
import { SQUAD_SIZE, TROOP_TYPES } from '../content/troops';
import type { ArmyEvent } from './events';
import type { ArmyState } from './state';

const PLAIN_SPEED = 100;

/** For one soldier, in whole seconds. */
export const trainingTime = (troop: TroopId, speedPercent: number): number =>
  SECOND *
  Math.ceil(
    (TROOP_TYPES[troop].trainingTime * PLAIN_SPEED) / Math.max(PLAIN_SPEED, speedPercent) / SECOND,
  );

interface Intake {
  readonly troop: TroopId;
  readonly recruits: number;
  readonly startedAt: number;
}

export function startSquad(
  army: ArmyState,
  { troop, recruits, startedAt }: Intake,
  speeds: Troops,
): void {
  const squad = Math.min(SQUAD_SIZE, recruits);
  const readyAt = startedAt + squad * trainingTime(troop, speeds[troop]);
  if (squad === 0) delete army.training[troop];
  else army.training[troop] = { squad, waiting: recruits - squad, startedAt, readyAt };
}

const readyAt = ({ training }: ArmyState, troop: TroopId): number =>
  training[troop]?.readyAt ?? Infinity;

export function finishDueSquads(army: ArmyState, speeds: Troops, turn: Turn<ArmyEvent>): void {
  for (const troop of TROOP_IDS) {
    for (
      let due = army.training[troop];
      due && due.readyAt <= turn.now;
      due = army.training[troop]
    ) {
      army.free[troop] += due.squad;
      turn.emit({ type: 'trained', troop, count: due.squad });
      startSquad(army, { troop, recruits: due.waiting, startedAt: due.readyAt }, speeds);
    }
  }
}

export const nextEventAt = (army: ArmyState): number =>
  Math.min(...TROOP_IDS.map((troop) => readyAt(army, troop)));
