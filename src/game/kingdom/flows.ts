import { isOneOf, keysOf } from '@/core/collections';
import type { Events, OfType, Typed } from '@/core/events';
import { seededRandom } from '@/core/random';
import type { PetId } from '@/features/pets/content/pets';
import type { Features } from '../features';
import { type Gift, MINE_BONUS } from './gifts';
import { MADE_BY } from './petWork';
import * as rates from './rates';

/** A row of the table: it listens to one event of one feature, and hands on what that gives. */
type Flow = (give: (gift: Gift) => void) => void;

const on =
  <Event extends Typed, Type extends Event['type']>(
    { links }: { readonly links: Events<Event> },
    type: Type,
    gives: (event: OfType<Event, Type>) => Gift | false,
  ): Flow =>
  (give) =>
    links.on(type, (event) => {
      const gift = gives(event);
      if (gift) give(gift);
    });

const food = (amount: number): Gift => ({ type: 'resource', resource: 'food', amount });
const gold = (amount: number): Gift => ({ type: 'resource', resource: 'gold', amount });
const mineCoins = (amount: number): Gift => ({ type: 'mineCoins', amount });

/** What flows where: every reward that one game gives another. */
export function flowsOf(features: Features, seed: string): Flow[] {
  const { cards, fishing, inventory, mine, pets, town, world } = features;

  const byPet = (pet: PetId, gives: (bonus: number) => Gift): Gift => ({
    ...gives(pets.bonus(pet)),
    pet,
  });
  const settlesIn = ({ pet }: { pet: PetId }): Gift | false =>
    isOneOf(keysOf(MADE_BY), pet) &&
    byPet(pet, (amount) => ({ type: 'production', resource: MADE_BY[pet], amount }));
  const ridesHome = ({ id }: { id: number }): Gift | false => {
    const march = world.marches().find((other) => other.id === id);
    if (march?.phase !== 'back' || march.battle?.winner !== 'attacker') return false;
    const way = march.leg.endsAt - march.leg.startedAt;
    return byPet('horse', (percent) => ({
      type: 'shortcut',
      march: id,
      amount: rates.percentOf(way, percent),
    }));
  };

  return [
    on(fishing, 'caught', ({ kg }) => food(rates.foodFor(kg))),
    on(fishing, 'caught', ({ isBoss }) => mineCoins(rates.CATCH_COINS[isBoss ? 'boss' : 'fish'])),
    on(cards, 'fightWon', ({ rank }) => mineCoins(rates.FIGHT_COINS[rank])),
    on(world, 'battleWon', ({ target, mannedShare }) =>
      mineCoins(rates.battleCoins(target, mannedShare)),
    ),
    on(mine, 'depthReached', ({ totalDepth }) => {
      const amount = rates.metalAnHour(totalDepth);
      const isMore = amount > (town.bonus(MINE_BONUS).metal ?? 0);
      return isMore && { type: 'production', resource: 'metal', amount };
    }),
    on(cards, 'runEnded', ({ spoils }) => gold(spoils)),
    on(cards, 'bossBeaten', ({ hero, land }) => {
      const amount = rates.COMMANDER_PERCENT[land];
      const isKnown = world
        .commanders()
        .some(({ id, percent }) => id === hero && percent >= amount);
      return !isKnown && { type: 'commander', hero, amount };
    }),
    on(town, 'buildingFinished', ({ building, level }) => {
      const amount = rates.upgradesFor(level);
      const isMore = building === 'smithy' && amount > rates.upgradesFor(level - 1);
      return isMore && { type: 'upgrades', amount };
    }),
    on(world, 'campBeaten', ({ id }) => {
      const isLucky = seededRandom(seed, 'bait', id).chance(rates.BAIT_CHANCE);
      return isLucky && { type: 'bait', amount: 1 };
    }),
    on(inventory, 'sentToTown', ({ resource, amount }) => ({ type: 'resource', resource, amount })),

    on(pets, 'hatched', settlesIn),
    on(pets, 'grew', settlesIn),
    on(mine, 'depthReached', () => byPet('silverHoof', mineCoins)),
    on(fishing, 'caught', ({ price }) =>
      byPet('fox', (percent) => ({
        type: 'fishingCoins',
        amount: rates.percentOf(price, percent),
      })),
    ),
    on(cards, 'runEnded', ({ spoils }) =>
      byPet('firebird', (percent) => gold(rates.percentOf(spoils, percent))),
    ),
    on(world, 'battleWon', ridesHome),
    on(world, 'gatheringEnded', ridesHome),
  ];
}
