import type { Battlefield, Forecast, SideForecast, SideResult } from '@/core/battles';
import { range, sum } from '@/core/collections';
import { firstThat } from '@/core/search';
import { headcount, splitLike, troopsOf } from '@/core/troops';
import { ENOUGH_CHANCE, LARGEST_FORCE, MOST_LUCK } from '../content/balance';
import { powersBeforeLuck, withLuck } from './power';
import { fight } from './resolve';

const LUCKS = range(2 * MOST_LUCK + 1).map((step) => step - MOST_LUCK);

function chanceToWin(field: Battlefield): number {
  const { attacker, defender } = powersBeforeLuck(field);
  const defencesBelow = (attack: number): number =>
    firstThat(0, LUCKS.length, (step) => withLuck(defender, step - MOST_LUCK) >= attack);
  return sum(LUCKS.map((luck) => defencesBelow(withLuck(attacker, luck)))) / LUCKS.length ** 2;
}

/** Better odds never cost more men, so the two extremes of luck bound every battle between. */
const spanOf = (power: number, worst: SideResult, best: SideResult): SideForecast => ({
  power: Math.round(power),
  powerSpan: { least: worst.power, most: best.power },
  losses: { least: headcount(best.losses), most: headcount(worst.losses) },
  conditionPercent: best.conditionPercent,
});

export function forecast(field: Battlefield): Forecast {
  const powers = powersBeforeLuck(field);
  const lucky = fight(field, { attacker: MOST_LUCK, defender: -MOST_LUCK });
  const unlucky = fight(field, { attacker: -MOST_LUCK, defender: MOST_LUCK });
  return {
    chance: chanceToWin(field),
    attacker: spanOf(powers.attacker, unlucky.attacker, lucky.attacker),
    defender: spanOf(powers.defender, lucky.defender, unlucky.defender),
    wallPercent: lucky.wallPercent,
    wallPercentLeft: lucky.wallPercentLeft,
  };
}

export function needed(field: Battlefield): number {
  const { attacker } = field;
  const mix = headcount(attacker.troops) > 0 ? attacker.troops : troopsOf({ infantry: 1 });
  const isEnough = (count: number): boolean =>
    chanceToWin({ ...field, attacker: { ...attacker, troops: splitLike(mix, count) } }) >=
    ENOUGH_CHANCE;
  return firstThat(1, LARGEST_FORCE, isEnough);
}
