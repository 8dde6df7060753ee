import type { Battlefield, Forecast } from '@/core/battles';
import { clamp } from '@/core/geometry';
import { isCount } from '@/core/resources';
import { headcount, type Muster, musterFrom, type Troops, troopsOf } from '@/core/troops';
import { ADVICE } from '../../content/map';
import type { MarchOrder } from '../actions';
import { battlefieldOf } from '../marches/battlefield';
import { gatheredIn, gatheringEndsAt, leftToGather, timePerUnit } from '../marches/gathering';
import { travelTime } from '../marches/road';
import type { WorldNeeds } from '../needs';
import type { March, WorldState } from '../state';
import type { Target } from '../targets/target';
import { findTarget } from '../targets/targets';

/** All that the attack window shows. */
export interface MarchPlan {
  /** As the march will find it: a neighbour may rebuild while it walks. */
  readonly target: Target;
  readonly troops: Troops;
  readonly allies: Troops;
  readonly travelTime: number;
  /** The forecast counts the hunger at the moment of battle. */
  readonly hunger: 'fed' | 'hungry' | 'startsOnTheWay' | 'endsOnTheWay';
  /** The player's own marches that will get there first, and may leave nothing to fight. */
  readonly marchesAhead: number;
  /** The gifts that a neighbour has taken, and will forget if he is attacked. */
  readonly giftsAtStake: number;
  /** None at a point without guards. */
  readonly forecast: Forecast | undefined;
  /** The fewest, mixed like the free army, who win 9 times in 10. It may be more than there are. */
  readonly needed: number;
  /** Enough to lose few, or all who are free. */
  readonly recommended: number;
  /** At a point or a rift, after the worst losses. */
  readonly gathering: { readonly amount: number; readonly time: number } | undefined;
}

function chosenFrom(free: Troops, soldiers: Muster): Troops {
  const counts = typeof soldiers === 'number' ? [soldiers] : Object.values(troopsOf(soldiers));
  return counts.every(isCount) ? musterFrom(free, soldiers) : troopsOf();
}

function hungerOnMarch(now: boolean, onArrival: boolean): MarchPlan['hunger'] {
  if (now) return onArrival ? 'hungry' : 'endsOnTheWay';
  return onArrival ? 'startsOnTheWay' : 'fed';
}

function gatheringOf(target: Target, men: number, arrivesAt: number): MarchPlan['gathering'] {
  if (target.expiresAt === undefined) return undefined;
  const time = men > 0 ? Math.max(0, gatheringEndsAt(target, men, arrivesAt) - arrivesAt) : 0;
  return { time, amount: gatheredIn(time, men, target) };
}

function gatherersFor(target: Target, arrivesAt: number): number {
  if (target.expiresAt === undefined) return 0;
  const time = clamp(target.expiresAt - arrivesAt, 1, ADVICE.gatheringTime);
  return Math.ceil((leftToGather(target) * timePerUnit(target)) / time);
}

export function planMarch(
  world: WorldState,
  order: MarchOrder,
  { map, town, army, battles }: WorldNeeds,
  now: number,
): MarchPlan | undefined {
  const today = findTarget(world, order.target, { map, now });
  if (!today) return undefined;
  const { free } = army.roster();
  const troops = chosenFrom(free, order.soldiers);
  const time = travelTime(map.home, today, army.timePerCell(headcount(troops) > 0 ? troops : free));
  const arrivesAt = now + time;
  const onArrival = findTarget(world, order.target, { map, now: arrivesAt }) ?? today;
  const target = { ...onArrival, standing: today.standing };
  const isHungry = town.isHungry(arrivesAt);

  const fieldWith = (men: Troops): Battlefield =>
    battlefieldOf(world, map, { target, troops: men, commander: order.commander, isHungry });
  const isAhead = (march: March): boolean =>
    march.target.id === target.id && march.phase === 'out' && march.leg.endsAt <= arrivesAt;
  const isUnguarded = target.expiresAt !== undefined && headcount(target.garrison) === 0;
  const forecast = isUnguarded ? undefined : battles.forecast(fieldWith(troops));
  const needed = isUnguarded ? 1 : battles.needed(fieldWith(free));
  const wanted = Math.max(Math.ceil(ADVICE.timesNeeded * needed), gatherersFor(target, arrivesAt));
  const gatherers =
    forecast?.chance === 0 ? 0 : headcount(troops) - (forecast?.attacker.losses.most ?? 0);

  return {
    target,
    troops,
    allies: troopsOf(fieldWith(troops).attacker.allies),
    travelTime: time,
    hunger: hungerOnMarch(town.isHungry(), isHungry),
    marchesAhead: world.marches.filter(isAhead).length,
    giftsAtStake: world.goodwill[target.id]?.gifts ?? 0,
    forecast,
    needed,
    recommended: Math.min(wanted, headcount(free)),
    gathering: gatheringOf(target, gatherers, arrivesAt),
  };
}
