import { expect, it } from 'vitest';
import { CARD_IDS } from '../content/cards/catalog';
import { ENCHANTMENT_IDS } from '../content/enchantments';
import { canEnchant, needsTarget, rulesOf, sampleOf } from './copies';
import { arrange, perform, playing } from './testing/arrange';

it('no enchantment makes a card need a target', () => {
  const aimed = CARD_IDS.map((id) => sampleOf(id))
    .filter((copy) => !needsTarget(rulesOf(copy)))
    .flatMap((copy) =>
      ENCHANTMENT_IDS.filter((id) => canEnchant(copy, id)).map((id) => ({
        ...copy,
        enchantment: id,
      })),
    )
    .filter((copy) => needsTarget(rulesOf(copy)));
  expect(aimed).toEqual([]);
});

it('an enchantment on an attack to all reaches all', () => {
  const hand = [{ ...sampleOf('rockfall'), enchantment: 'baleful' }];
  const { fight } = perform(arrange({ enemies: ['upyr', 'likho'], hand }), playing());
  expect(fight.fighters.map(({ statuses }) => statuses.vulnerable)).toEqual([0, 1, 1]);
});
