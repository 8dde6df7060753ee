import { sum } from '@/core/collections';
import { RESOURCE_IDS, type ResourceId, type Resources } from '@/core/resources';
import { TROOP_IDS, type TroopId } from '@/core/troops';
import type { BlueprintId } from '../../content/balance';
import {
  type BuildingId,
  PRODUCER_OF,
  type Requirement,
  TOP_LEVEL,
  TRAINER_OF,
} from '../../content/buildings';
import {
  type ByLevel,
  EXCHANGE_PERCENT,
  HOUSING,
  STORAGE,
  TRAINING_SPEED_PERCENT,
  WALL_BONUS_PERCENT,
} from '../../content/levels';
import { plannedLevel, unmetRequirement } from '../construction';
import { buildingTime, priceOf } from '../prices';
import { atLevel, levelOf, productionAt } from '../rates';
import type { TownState } from '../state';
import { toPerHour } from '../units';

type PlainEffect = 'housing' | 'storage' | 'exchangePercent' | 'wallPercent';

/** A building lists the same effects at every level, so two levels compare line by line. */
export type Effect =
  | { readonly kind: 'production'; readonly resource: ResourceId; readonly value: number }
  | { readonly kind: 'trainingSpeedPercent'; readonly troop: TroopId; readonly value: number }
  | { readonly kind: PlainEffect; readonly value: number };

export interface Work {
  /** Not a `BuildingId` only if another release ordered it. */
  readonly building: string;
  readonly level: number;
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface NextLevel {
  readonly level: number;
  readonly price: Resources;
  readonly time: number;
  readonly effects: readonly Effect[];
  /** Those of the level below, which may itself be on order. */
  readonly effectsBefore: readonly Effect[];
  readonly unmet: Requirement | undefined;
}

export interface BuildingFacts {
  readonly id: BuildingId;
  readonly level: number;
  readonly effects: readonly Effect[];
  readonly work: readonly Work[];
  /** The level after those on order. There is none at the top. */
  readonly next: NextLevel | undefined;
}

const PLAIN_EFFECTS: Partial<Record<BuildingId, readonly [PlainEffect, ByLevel]>> = {
  houses: ['housing', HOUSING],
  storehouse: ['storage', STORAGE],
  market: ['exchangePercent', EXCHANGE_PERCENT],
  walls: ['wallPercent', WALL_BONUS_PERCENT],
};

function effectsOf(town: TownState, building: BuildingId, level: number): Effect[] {
  const effects: Effect[] = [];
  const resource = RESOURCE_IDS.find((id) => PRODUCER_OF[id] === building);
  const troop = TROOP_IDS.find((id) => TRAINER_OF[id] === building);
  const plain = PLAIN_EFFECTS[building];
  if (resource)
    effects.push({
      kind: 'production',
      resource,
      value: toPerHour(productionAt(town, resource, level)),
    });
  if (troop)
    effects.push({
      kind: 'trainingSpeedPercent',
      troop,
      value: atLevel(TRAINING_SPEED_PERCENT, level),
    });
  if (plain) effects.push({ kind: plain[0], value: atLevel(plain[1], level) });
  return effects;
}

export const queueOf = ({ orders, workSince }: TownState): Work[] =>
  orders.map(({ building, level, duration }, index) => {
    const startsAt = workSince + sum(orders.slice(0, index).map((earlier) => earlier.duration));
    return { building, level, startsAt, endsAt: startsAt + duration };
  });

export function buildingFacts(
  town: TownState,
  id: BuildingId,
  blueprint?: BlueprintId,
): BuildingFacts {
  const nextLevel = (level: number): NextLevel => ({
    level,
    price: priceOf(id, level, blueprint),
    time: buildingTime(id, level),
    effects: effectsOf(town, id, level),
    effectsBefore: effectsOf(town, id, level - 1),
    unmet: unmetRequirement(town, id, level),
  });
  const planned = plannedLevel(town, id);
  return {
    id,
    level: levelOf(town, id),
    effects: effectsOf(town, id, levelOf(town, id)),
    work: queueOf(town).filter(({ building }) => building === id),
    next: planned < TOP_LEVEL ? nextLevel(planned + 1) : undefined,
  };
}
