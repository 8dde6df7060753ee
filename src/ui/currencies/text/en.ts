export const text = {
  from: 'Comes from:',
  buys: 'Spent on:',
  food: {
    name: 'Food',
    from: 'the farm, every catch, and loot.',
    buys: 'recruits, buildings and everyone’s meals.',
  },
  wood: { name: 'Wood', from: 'the sawmill and loot.', buys: 'buildings.' },
  gold: {
    name: 'Gold',
    from: 'the market, forest spoils, loot and the mine’s finds.',
    buys: 'buildings, soldiers and gifts.',
  },
  metal: {
    name: 'Metal',
    from: 'the smithy, the mine’s depth, and loot.',
    buys: 'buildings and soldiers.',
  },
  people: { name: 'People', from: 'newcomers, while there is food and room.', buys: 'soldiers.' },
  soldiers: {
    name: 'Soldiers',
    from: 'townsfolk, trained for food, gold and metal.',
    buys: 'marches, the garrison and allies’ tribute.',
  },
  mineCoins: {
    name: 'Mine coins',
    from: 'ore, and every catch, forest fight and battle won.',
    buys: 'miners, their levels and hurrying a job.',
  },
  fishingCoins: {
    name: 'Fishing coins',
    from: 'catches, quests and the diary’s pages.',
    buys: 'tackle, new waters, skins and the aquarium.',
  },
  gems: {
    name: 'Gems',
    from: 'the mine, chests, crystal rifts and the cat’s errands.',
    buys: 'packs of mine coins, and fishing skins.',
  },
  silver: {
    name: 'Silver',
    from: 'fights and finds on this run. It stays in the forest.',
    buys: 'the merchant’s wares and the enchanter’s work.',
  },
};
