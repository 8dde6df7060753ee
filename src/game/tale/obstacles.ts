import type { Forecast } from '@/core/battles';
import { isOneOf } from '@/core/collections';
import type { NotEnoughResources } from '@/core/resources';
import { headcount, TROOP_IDS, type TroopId } from '@/core/troops';
import { WALL_PERCENT_PER_ENGINE } from '@/features/battle/content/balance';
import { lureOffers, rodOffers } from '@/features/fishing/rules/queries/gear';
import type { Fishing } from '@/features/fishing/store';
import { CHEST_IDS } from '@/features/inventory/content/chests';
import type { Inventory } from '@/features/inventory/store';
import { WORKERS } from '@/features/mine/content/balance';
import { coinsOf } from '@/features/mine/rules/queries/progress';
import type { Mine } from '@/features/mine/store';
import type { Obstacle } from '@/features/tale/rules/obstacle';
import type { Progress } from '@/features/tale/rules/steps';
import { BUILDING_IDS, type BuildingId, TRAINER_OF } from '@/features/town/content/buildings';
import type { Realm } from '../realm/createRealm';
import { quarryOf, wouldDo } from './quarry';

interface Means extends Realm {
  readonly mine: Mine;
  readonly fishing: Fishing;
  readonly inventory: Inventory;
}

const lacking = ({ resource, missing }: NotEnoughResources): Obstacle => ({
  kind: resource,
  missing,
});

const shortOf = (kind: 'mineCoins' | 'fishingCoins', missing: number): Obstacle | undefined =>
  missing > 0 ? { kind, missing } : undefined;

const underWay = (until: number | undefined): Obstacle | undefined =>
  until === undefined ? undefined : { kind: 'underWay', until };

/** What keeps the next order on the way to that level from being placed. */
function toBuild(means: Means, building: BuildingId, level: number): Obstacle | undefined {
  const { town } = means;
  const ordered = town.building(building).work.find((work) => work.level >= level);
  if (ordered) return underWay(ordered.endsAt);

  const refusal = town.whyNot({ type: 'build', building });
  if (refusal?.code === 'needsBuilding') return toBuild(means, refusal.building, refusal.level);
  if (refusal?.code === 'notEnoughResources') return lacking(refusal);
  if (refusal?.code === 'storehouseTooSmall') return { kind: 'storehouse' };
  return refusal && underWay(town.queue()[0]?.endsAt);
}

/** Waiting brings people only while the houses have room. */
function toFindPeople(means: Means): Obstacle {
  const { town } = means;
  const { total, housing } = town.people();
  if (total < housing) return { kind: 'people' };
  const { level, next, work } = town.building('houses');
  if (!next && work.length === 0) return { kind: 'crowded' };
  return toBuild(means, 'houses', level + 1) ?? { kind: 'housing' };
}

function toTrain(means: Means, stillNeeded: number, troop: TroopId): Obstacle | undefined {
  const { army } = means;
  const refusal = army.whyNot({ type: 'recruit', troop, count: 1 });
  if (refusal?.code === 'nowhereToTrain') return toBuild(means, TRAINER_OF[troop], 1);
  const readyAt = TROOP_IDS.flatMap((any) => army.offer(any).training?.allReadyAt ?? []);
  const isEnough = headcount(army.roster().recruits) >= stillNeeded;
  if (isEnough || (refusal && readyAt.length > 0)) return underWay(Math.max(...readyAt));
  if (refusal?.code === 'notEnoughResources') return lacking(refusal);
  return refusal && toFindPeople(means);
}

const TO_TRAIN = { soldiers: 'infantry', engines: 'siege', riders: 'cavalry' } as const;

type Lack = keyof typeof TO_TRAIN;

/** No town can house the infantry that would take the castle: it falls to engines and riders. */
function lackOf({ army }: Means, forecast: Forecast | undefined): Lack {
  if (!forecast?.wallPercent) return 'soldiers';
  const soonGone = army.roster().recruits.siege * WALL_PERCENT_PER_ENGINE;
  return forecast.wallPercentLeft > soonGone ? 'engines' : 'riders';
}

/** Soldiers on the road will be back; others have to be trained, if the town can pay for one. */
function toMuster(means: Means, needed: number, kind: Lack): Obstacle | undefined {
  const { free, marching, gathering } = means.army.roster();
  const missing = needed - headcount(free);
  if (missing <= 0) return undefined;
  if (headcount(marching) + headcount(gathering) >= missing)
    return underWay(Math.min(...means.world.marches().map(({ leg }) => leg.endsAt)));
  return toTrain(means, missing, TO_TRAIN[kind]) ?? { kind };
}

/** Beating a target is within means when the free soldiers would win 9 times in 10. */
function toBeat(means: Means, errand: Progress): Obstacle | undefined {
  const { world, army } = means;
  const marches = world.marches();
  const attack = marches.find(({ target, phase }) => phase === 'out' && wouldDo(errand, target));
  if (attack) return underWay(attack.leg.endsAt);

  const weakest = quarryOf(world, errand);
  const plan = weakest && world.plan({ target: weakest.id, soldiers: army.roster().free });
  return plan && toMuster(means, plan.needed, lackOf(means, plan.forecast));
}

function toBefriend({ world }: Means, errand: Progress): Obstacle | undefined {
  const closest = quarryOf(world, errand);
  const refusal = closest && world.whyNot({ type: 'sendGift', neighbour: closest.id });
  if (refusal?.code === 'giftTooSoon') return underWay(refusal.until);
  return refusal?.code === 'notEnoughResources' ? lacking(refusal) : undefined;
}

function toBuyTackle({ fishing }: Means): Obstacle | undefined {
  const state = fishing.read();
  const prices = [...rodOffers(state), ...lureOffers(state)]
    .filter(({ owned }) => owned)
    .flatMap(({ upgrades }) => upgrades.flatMap(({ price }) => price ?? []));
  return shortOf('fishingCoins', Math.min(...prices) - state.coins);
}

function toPayInMine({ mine }: Means, price: number): Obstacle | undefined {
  return shortOf('mineCoins', price - coinsOf(mine.store.getState()));
}

/** Asks the game that an errand is done in whether the player could get on with it now. */
export function obstacleTo(means: Means, errand: Progress): Obstacle | undefined {
  const { deed, goal, progress } = errand;
  if (isOneOf(BUILDING_IDS, deed)) return toBuild(means, deed, goal);
  switch (deed) {
    case 'workerLevel':
      return toPayInMine(means, WORKERS.upgradeCosts[0]);
    case 'workerHired':
      return toPayInMine(means, WORKERS.prices[1]);
    case 'marchSent':
      return toMuster(means, 1, 'soldiers');
    case 'campLevel':
    case 'castleTaken':
      return toBeat(means, errand);
    case 'allyWon':
      return toBefriend(means, errand);
    case 'soldierTrained':
      return toTrain(means, goal - progress, 'infantry');
    case 'tackleBought':
      return toBuyTackle(means);
    case 'chestOpened':
      return CHEST_IDS.every((chest) => means.inventory.whyNot({ type: 'openChest', chest }))
        ? { kind: 'chest' }
        : undefined;
    default:
      return undefined;
  }
}
