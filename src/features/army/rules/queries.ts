import { sum } from '@/core/collections';
import { listResources, mapResources, type ResourceId, type Resources } from '@/core/resources';
import {
  headcount,
  joinTroops,
  TROOP_IDS,
  type TroopId,
  type Troops,
  troopsOf,
} from '@/core/troops';
import { SOLDIER_PRICE, TROOP_TYPES } from '../content/troops';
import type { ArmyState, Detachment } from './state';
import { trainingTime } from './training';

/** Every soldier is in exactly one of the first five. Recruits are not soldiers yet. */
export interface Roster {
  readonly free: Troops;
  readonly garrison: Troops;
  readonly marching: Troops;
  readonly gathering: Troops;
  readonly circle: Troops;
  readonly total: Troops;
  readonly recruits: Troops;
}

export interface Training {
  readonly count: number;
  readonly squad: number;
  readonly startedAt: number;
  readonly squadReadyAt: number;
  readonly allReadyAt: number;
}

export interface RecruitOffer {
  readonly troop: TroopId;
  readonly canTrain: boolean;
  /** The price and the time of one soldier. */
  readonly price: Resources;
  readonly time: number;
  readonly timePerCell: number;
  readonly most: number;
  readonly limitedBy: ResourceId | 'people';
  readonly training: Training | undefined;
}

/** What the town can give to recruiting. */
export interface Means {
  readonly amount: (resource: ResourceId) => number;
  readonly sparePeople: () => number;
  readonly trainingSpeedPercent: (troop: TroopId) => number;
}

export const priceOfSoldiers = (count: number): Resources =>
  mapResources(SOLDIER_PRICE, (amount) => amount * count);

export function rosterOf({ free, garrison, circle, away, training }: ArmyState): Roster {
  const posted = (post: Detachment['post']): Troops =>
    joinTroops(...away.filter((group) => group.post === post).map(({ troops }) => troops));
  const [marching, gathering] = [posted('march'), posted('point')];
  const recruits = troopsOf();
  for (const troop of TROOP_IDS)
    recruits[troop] = (training[troop]?.squad ?? 0) + (training[troop]?.waiting ?? 0);
  const total = joinTroops(free, garrison, marching, gathering, circle);
  return {
    free: troopsOf(free),
    garrison: troopsOf(garrison),
    circle: troopsOf(circle),
    marching,
    gathering,
    total,
    recruits,
  };
}

/** Everyone whom the town feeds as a soldier. */
export function enlistedIn(army: ArmyState): number {
  const { total, recruits } = rosterOf(army);
  return sum([total, recruits].map(headcount));
}

export function recruitOffer(army: ArmyState, troop: TroopId, means: Means): RecruitOffer {
  const speed = means.trainingSpeedPercent(troop);
  const time = trainingTime(troop, speed);
  let limit: Pick<RecruitOffer, 'most' | 'limitedBy'> = {
    most: means.sparePeople(),
    limitedBy: 'people',
  };
  for (const [resource, each] of listResources(SOLDIER_PRICE)) {
    const most = Math.floor(means.amount(resource) / each);
    if (most < limit.most) limit = { most, limitedBy: resource };
  }
  const current = army.training[troop];
  return {
    troop,
    canTrain: speed > 0,
    price: SOLDIER_PRICE,
    time,
    timePerCell: TROOP_TYPES[troop].timePerCell,
    most: speed > 0 ? limit.most : 0,
    limitedBy: limit.limitedBy,
    training: current && {
      count: current.squad + current.waiting,
      squad: current.squad,
      startedAt: current.startedAt,
      squadReadyAt: current.readyAt,
      allReadyAt: current.readyAt + current.waiting * time,
    },
  };
}

/** The pace of the slowest type present, or of infantry when nobody is. */
export function timePerCell(troops: Troops): number {
  const present = TROOP_IDS.filter((troop) => troops[troop] > 0);
  const paces = present.map((troop) => TROOP_TYPES[troop].timePerCell);
  return paces.length > 0 ? Math.max(...paces) : TROOP_TYPES.infantry.timePerCell;
}
