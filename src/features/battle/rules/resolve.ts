import type { Battlefield, BattleResult, Side, SideResult } from '@/core/battles';
import { clamp } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { headcount, splitLike, troopsOf } from '@/core/troops';
import { LOSER_LOSS_PERCENT, MOST_LUCK, WINNER_LOSS } from '../content/balance';
import { conditionPercent, type Pair, powersBeforeLuck, wallPercentLeft, withLuck } from './power';

/** `closeness` is the weaker power over the stronger. */
const winnerLosses = (men: number, closeness: number): number =>
  Math.round(men * WINNER_LOSS * closeness ** 3);

function loserLosses(men: number, closeness: number): number {
  const { least, most } = LOSER_LOSS_PERCENT;
  const fewest = Math.ceil((men * least) / 100);
  const losses = Math.round((men * (most - (most - least) * closeness)) / 100);
  return clamp(losses, fewest, Math.max(fewest, Math.floor((men * most) / 100)));
}

/** The battle for one pair of lucks. The forecast calls this too, which is why it can't lie. */
export function fight(field: Battlefield, lucks: Pair): BattleResult {
  const plain = powersBeforeLuck(field);
  const attack = withLuck(plain.attacker, lucks.attacker);
  const defence = withLuck(plain.defender, lucks.defender);
  const winner = attack > defence ? 'attacker' : 'defender';
  const closeness = Math.min(attack, defence) / Math.max(attack, defence, 1);

  function resultOf(role: keyof Pair, power: number): SideResult {
    const side: Side = field[role];
    const losses = (role === winner ? winnerLosses : loserLosses)(
      headcount(side.troops),
      closeness,
    );
    return {
      troops: troopsOf(side.troops),
      allies: headcount(troopsOf(side.allies)),
      losses: splitLike(side.troops, losses),
      power,
      luck: lucks[role],
      condition: side.isHungry ? 'hungry' : 'fed',
      conditionPercent: conditionPercent(side),
      commanderPercent: side.commanderPercent ?? 0,
    };
  }

  return {
    winner,
    attacker: resultOf('attacker', attack),
    defender: resultOf('defender', defence),
    wallPercent: field.wallPercent,
    wallPercentLeft: wallPercentLeft(field),
  };
}

export function resolve(field: Battlefield, seed: number): BattleResult {
  const random = seededRandom('battle', seed);
  const drawLuck = (): number => random.integer(0, 2 * MOST_LUCK) - MOST_LUCK;
  return fight(field, { attacker: drawLuck(), defender: drawLuck() });
}
