import type { Battlefield, Side } from '@/core/battles';
import { sum } from '@/core/collections';
import { headcount, joinTroops, TROOP_IDS, type TroopId, type Troops } from '@/core/troops';
import {
  BEATS,
  COUNTER_BONUS,
  HUNGRY_POWER_PERCENT,
  STRENGTH,
  WALL_PERCENT_PER_ENGINE,
} from '../content/balance';

export interface Pair {
  readonly attacker: number;
  readonly defender: number;
}

const LUCK_UNIT = 1000;

const hostOf = ({ troops, allies }: Side): Troops => (allies ? joinTroops(troops, allies) : troops);

export const conditionPercent = ({ isHungry }: Side): number =>
  isHungry ? HUNGRY_POWER_PERCENT : 100;

export const wallPercentLeft = ({ attacker, wallPercent }: Battlefield): number =>
  Math.max(0, wallPercent - hostOf(attacker).siege * WALL_PERCENT_PER_ENGINE);

function counterBonus(troop: TroopId, enemy: Troops): number {
  const beaten = BEATS[troop];
  return beaten && enemy[beaten] > 0 ? (COUNTER_BONUS * enemy[beaten]) / headcount(enemy) : 0;
}

function powerOf(side: Side, enemySide: Side): number {
  const [host, enemy] = [hostOf(side), hostOf(enemySide)];
  const plain = sum(
    TROOP_IDS.map((troop) => host[troop] * STRENGTH[troop] * (1 + counterBonus(troop, enemy))),
  );
  return plain * (conditionPercent(side) / 100) * (1 + (side.commanderPercent ?? 0) / 100);
}

export const powersBeforeLuck = (field: Battlefield): Pair => ({
  attacker: powerOf(field.attacker, field.defender),
  defender: powerOf(field.defender, field.attacker) * (1 + wallPercentLeft(field) / 100),
});

/** Whole, so that the powers in a report are the very numbers that were compared. */
export const withLuck = (power: number, luck: number): number =>
  Math.round((power * (LUCK_UNIT + luck)) / LUCK_UNIT);
