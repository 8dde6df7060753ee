export const text = {
  to: {
    mine: 'To the mine',
    town: 'To the town',
    world: 'For your marches',
    cards: 'For the Dark Forest',
    fishing: 'For fishing',
  },
  total: '{{place}}: {{total}} in all',
  coins_one: '+{{count}} coin',
  coins_other: '+{{count}} coins',
  production: '+{{what}} an hour',
  bait: 'Boss bait',
  heroes: { ilya: 'Ilya', alyosha: 'Alyosha', vasilisa: 'Vasilisa' },
  commander: 'Commander {{name}}, +{{percent}}%',
  upgrades_one: '{{count}} upgraded card',
  upgrades_other: '{{count}} upgraded cards',
  shortcut: 'Home {{time}} sooner',
} as const;
