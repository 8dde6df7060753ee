import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesOf } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { createSandbox } from '@/game/sandbox';
import { CHEST_IDS } from './content/chests';
import { safePayout } from './rules/safe';

function holding(items, seed = 'inventory') {
  const sandbox = createSandbox({ seed });
  sandbox.game.inventory.dispatch({ type: 'add', items });
  return { ...sandbox, inventory: sandbox.game.inventory };
}

describe('adding and taking', () => {
  it('keeps count across a reload, also of an item from another release', () => {
    const { inventory, reopen } = holding({ gems: 10, flyingCarpet: 2 });
    inventory.dispatch({ type: 'take', items: { gems: 4 } });
    const later = reopen();
    later.game.inventory.dispatch({ type: 'add', items: { gems: 1 } });
    expect(later.reopen().game.inventory.read().counts).toEqual({ gems: 7, flyingCarpet: 2 });
  });

  it('takes nothing when a part of the price is missing, and names that part', () => {
    const { inventory } = holding({ gems: 10, key: 1 });
    expect(inventory.dispatch({ type: 'take', items: { gems: 4, key: 3 } })).toEqual({
      ok: false,
      refusal: { code: 'notEnoughItems', item: 'key', missing: 2 },
    });
    expect(inventory.read().counts).toEqual({ gems: 10, key: 1 });
  });

  it.each([-1, 0.5, NaN, Infinity])('never lets the amount %d into the save', (gems) => {
    const { inventory } = holding({ gems: 10 });
    expect(() => inventory.dispatch({ type: 'add', items: { key: 1, gems } })).toThrow(RangeError);
    expect(() => inventory.dispatch({ type: 'take', items: { gems } })).toThrow(RangeError);
    expect(inventory.read().counts).toEqual({ gems: 10 });
  });
});

describe('opening a chest', () => {
  it.each([
    ['chest', { key: 5 }, 'chest', 1],
    ['chest', { chest: 1 }, 'key', 1],
    ['greatChest', { greatChest: 1, key: 1 }, 'key', 2],
  ])('refuses a %s to a player who has %o', (chest, items, item, missing) => {
    expect(holding(items).inventory.whyNot({ type: 'openChest', chest })).toEqual({
      code: 'notEnoughItems',
      item,
      missing,
    });
  });

  it('gives the same loot after a reload, and other loot with another seed', () => {
    const openAll = (inventory) => {
      while (inventory.dispatch({ type: 'openChest', chest: 'chest' }).ok);
      return inventory.read().counts;
    };
    const items = { chest: 8, key: 8 };
    const interrupted = holding(items);
    interrupted.inventory.dispatch({ type: 'openChest', chest: 'chest' });
    const loot = openAll(holding(items).inventory);
    expect(openAll(interrupted.reopen().game.inventory)).toEqual(loot);
    expect(openAll(holding(items, 'another').inventory)).not.toEqual(loot);
  });
});

describe('the safe', () => {
  it('pays what it promised, by one letter, with a quarter on top rounded up', () => {
    const { inventory, game } = holding({ safeGems: 10, safeGold: 400, gems: 1 });
    expect(safePayout(inventory.read())).toEqual({ gems: 13, gold: 500 });
    inventory.dispatch({ type: 'openSafes' });
    inventory.dispatch({ type: 'openSafes' });
    expect(game.mail.read().letters).toMatchObject([
      { kind: 'safeOpened', figures: { interestPercent: 25 }, items: { gems: 13, gold: 500 } },
    ]);
    expect(inventory.count('gems')).toBe(1);

    game.mail.dispatch({ type: 'claimAll' });
    expect(inventory.read().counts).toEqual({ safeGems: 0, safeGold: 0, gems: 14, gold: 500 });
  });
});

it('holds exactly what came in less what went out, and never less than nothing', () => {
  const items = fc.dictionary(fc.constantFrom(...ITEM_IDS), fc.nat(5), { maxKeys: 6 });
  const action = fc.oneof(
    fc.record({ type: fc.constantFrom('add', 'take'), items }),
    fc.record({ type: fc.constant('openChest'), chest: fc.constantFrom(...CHEST_IDS) }),
  );
  const prices = { chest: { chest: 1, key: 1 }, greatChest: { greatChest: 1, key: 3 } };

  fc.assert(
    fc.property(
      fc.string(),
      fc.array(action, { minLength: 10, maxLength: 30 }),
      (seed, actions) => {
        const ledger = { chest: 2, greatChest: 2, key: 5 };
        const { inventory } = holding(ledger, seed);
        const enter = (bundle, sign) =>
          entriesOf(bundle).forEach(
            ([id, amount]) => (ledger[id] = (ledger[id] ?? 0) + sign * amount),
          );
        inventory.events.on('chestOpened', ({ loot }) => enter(loot, 1));

        for (const next of actions) {
          const bundle = next.items ?? prices[next.chest];
          const allowed =
            next.type === 'add' ||
            entriesOf(bundle).every(([id, amount]) => amount <= (ledger[id] ?? 0));
          expect(inventory.dispatch(next).ok).toBe(allowed);
          if (allowed) enter(bundle, next.type === 'add' ? 1 : -1);
          expect(Math.min(...ITEM_IDS.map(inventory.count))).toBeGreaterThanOrEqual(0);
        }
        expect(ITEM_IDS.map(inventory.count)).toEqual(ITEM_IDS.map((id) => ledger[id] ?? 0));
      },
    ),
    { seed: 9, numRuns: 40 },
  );
});
