import { isOneOf, keysOf } from '@/core/collections';
import { PLACE_OF } from '@/features/tale/content/errands';
import type { Features } from '../features';
import { changedCounters } from './counters';

const DEEDS = keysOf(PLACE_OF);

/** Tells the tale what the player does in each game, and pays its rewards where they belong. */
export function linkTale({
  tale,
  mine,
  town,
  army,
  world,
  fishing,
  cards,
  inventory,
}: Features): void {
  mine.links.on('oreCleared', () => tale.count('oreDug'));
  mine.links.on('dropCollected', ({ by }) => by === 'player' && tale.count('findPicked'));
  mine.links.on('workerUpgraded', ({ level }) => tale.reach('workerLevel', level));
  mine.links.on('workerBought', () => tale.count('workerHired'));
  mine.links.on('arenaCompleted', ({ arena }) => tale.reach('arena', arena));

  town.links.on('buildingFinished', ({ building, level }) => {
    if (isOneOf(DEEDS, building)) tale.reach(building, level);
  });
  army.links.on('trained', ({ count }) => tale.count('soldierTrained', count));
  inventory.links.on('chestOpened', () => tale.count('chestOpened'));

  world.links.on('marchStarted', () => tale.count('marchSent'));
  world.links.on('campBeaten', ({ target }) => tale.reach('campLevel', target.level));
  world.links.on('allyJoined', () => tale.count('allyWon'));
  world.links.on('castleTaken', () => tale.count('castleTaken'));

  fishing.links.onAny((event) => {
    if (event.type === 'caught') tale.count('fishCaught');
    if (event.type === 'bought' && isOneOf(['upgrade', 'rod', 'lure'], event.what))
      tale.count('tackleBought');
  });

  cards.links.on('cardPlayed', () => tale.count('cardPlayed'));
  cards.links.on('fightWon', () => tale.count('fightWon'));
  cards.links.on('bossBeaten', () => tale.count('bossBeaten'));

  const keepCounters = (): void =>
    changedCounters(town, tale.read().counters).forEach(tale.showCounter);
  town.links.onAny(keepCounters);
  army.links.onAny(keepCounters);

  tale.links.on('rewarded', ({ reward: { resources, items, mineCoins } }) => {
    if (resources) town.credit(resources);
    if (items) inventory.dispatch({ type: 'add', items });
    if (mineCoins) mine.earnCoins(mineCoins);
  });
}
