export const text = {
  title: 'Thrice-Nine',
  ways: 'Ways out of town',
  places: {
    mine: 'Mine',
    world: 'Set Out',
    cards: 'Dark Forest',
    fishing: 'Fishing',
  },
} as const;
