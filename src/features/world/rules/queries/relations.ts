import type { Forecast, Side } from '@/core/battles';
import { recordOf } from '@/core/collections';
import { memoiseLatest } from '@/core/memo';
import { RESOURCE_IDS, type Resources } from '@/core/resources';
import { headcount, type Troops } from '@/core/troops';
import { CIRCLE, NEIGHBOURS } from '../../content/neighbours';
import type { HomeFront } from '../actions';
import { circleRoom, giftPrice, tributeFor } from '../circle';
import type { Neighbour } from '../map/places';
import { alliedHelp } from '../marches/battlefield';
import type { WorldNeeds } from '../needs';
import { plunderOf, raidField } from '../raids';
import type { Raid, WorldState } from '../state';
import { neighbourTroops } from '../targets/garrisons';

export interface Friendship {
  readonly neighbour: Neighbour;
  readonly isAlly: boolean;
  readonly gifts: number;
  readonly giftsToJoin: number;
  readonly giftPrice: Resources;
  /** What it adds, as an ally, to an attack on the castle. */
  readonly help: Troops;
}

export interface Circle {
  readonly allies: readonly Neighbour[];
  readonly mostAllies: number;
  readonly lent: Troops;
  readonly room: number;
  /** Gold an hour. */
  readonly tribute: number;
  readonly help: Troops;
}

export interface RaidWarning extends Raid {
  /** The raiders are the attacker, against today's garrison and the walls and hunger of that hour. */
  readonly forecast: Forecast;
  readonly chanceToHold: number;
  /** The most that it could take of today's stock. */
  readonly atRisk: Resources;
}

export function friendshipOf(world: WorldState, neighbour: Neighbour): Friendship {
  const { giftsToJoin } = NEIGHBOURS[neighbour.level];
  return {
    neighbour,
    isAlly: world.allies.includes(neighbour.id),
    gifts: Math.min(giftsToJoin, world.goodwill[neighbour.id]?.gifts ?? 0),
    giftsToJoin,
    giftPrice: giftPrice(neighbour),
    help: neighbourTroops(neighbour, CIRCLE.helpPercent),
  };
}

export function circleOf(world: WorldState, { map, army }: WorldNeeds): Circle {
  const lent = army.roster().circle;
  return {
    allies: map.neighbours.filter(({ id }) => world.allies.includes(id)),
    mostAllies: CIRCLE.mostAllies,
    lent,
    room: circleRoom(world),
    tribute: tributeFor(headcount(lent)),
    help: alliedHelp(world, map),
  };
}

export const homeFront = ({ town, army }: WorldNeeds, at: number): HomeFront => ({
  defender: { troops: army.roster().garrison, isHungry: town.isHungry(at) },
  wallPercent: town.wallPercent(at),
  stock: recordOf(RESOURCE_IDS, town.amount),
});

/** The alarm asks at every tick, and the odds change only with the two sides. */
const raidForecast = memoiseLatest(
  (
    { battles }: WorldNeeds,
    raid: Raid,
    troops: Troops,
    isHungry: Side['isHungry'],
    wallPercent: number,
  ): Forecast => battles.forecast(raidField(raid, { defender: { troops, isHungry }, wallPercent })),
);

export function raidWarning({ raid }: WorldState, needs: WorldNeeds): RaidWarning | undefined {
  if (!raid) return undefined;
  const { defender, wallPercent, stock } = homeFront(needs, raid.arrivesAt);
  const forecast = raidForecast(needs, raid, defender.troops, defender.isHungry, wallPercent);
  return {
    ...raid,
    forecast,
    chanceToHold: 1 - forecast.chance,
    atRisk: plunderOf(stock, headcount(raid.troops)),
  };
}
