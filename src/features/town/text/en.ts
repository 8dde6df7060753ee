export const text = {
  title: 'Thrice-Nine',
  ways: 'Ways out of town',
  places: {
    mine: 'Mine',
    world: 'Wide World',
    cards: 'Dark Forest',
    fishing: 'Fishing',
  },
} as const;
