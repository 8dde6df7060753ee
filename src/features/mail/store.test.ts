import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { createSandbox } from '@/game/sandbox';
import { MOST_LETTERS } from './content/letters';

const deliver = (items) => ({
  type: 'deliver',
  letter: { kind: 'seasonEnded', figures: { season: 1, coins: 900, depth: 40 }, items },
});

const nothingToClaim = { ok: false, refusal: { code: 'nothingToClaim' } };

describe('claiming', () => {
  it('pays once, however often it is tapped or reloaded', () => {
    const { game, reopen } = createSandbox();
    game.mail.dispatch(deliver({ gems: 9, key: 1 }));
    game.mail.dispatch({ type: 'read', id: 1 });
    expect(game.inventory.count('gems')).toBe(0);

    expect(game.mail.dispatch({ type: 'claim', id: 1 }).ok).toBe(true);
    expect(game.mail.dispatch({ type: 'claim', id: 1 })).toEqual(nothingToClaim);
    const later = reopen().game;
    expect(later.mail.dispatch({ type: 'claimAll' })).toEqual(nothingToClaim);
    expect(later.inventory.read().counts).toEqual({ gems: 9, key: 1 });
  });

  it('takes every waiting attachment at once', () => {
    const { mail, inventory } = createSandbox().game;
    for (const gems of [1, 10, 100]) mail.dispatch(deliver({ gems }));
    mail.dispatch({ type: 'claim', id: 2 });
    mail.dispatch({ type: 'claimAll' });
    expect(inventory.count('gems')).toBe(111);
  });

  it('finds nothing in an empty letter, or in one that never came', () => {
    const { mail } = createSandbox().game;
    mail.dispatch(deliver({ gems: 0 }));
    expect(mail.dispatch({ type: 'claim', id: 1 })).toEqual(nothingToClaim);
    expect(mail.whyNot({ type: 'claim', id: 2 })).toEqual({ code: 'noSuchLetter' });
  });

  it('keeps and pays a letter from another release', () => {
    const { game, reopen } = createSandbox();
    const letter = { kind: 'tournament', figures: { place: 2 }, items: { flyingCarpet: 1 } };
    game.mail.dispatch({ type: 'deliver', letter });
    const later = reopen().game;
    later.mail.dispatch({ type: 'claim', id: 1 });
    expect(later.mail.read().letters).toMatchObject([letter]);
    expect(later.inventory.read().counts).toEqual({ flyingCarpet: 1 });
  });
});

describe('a full mailbox', () => {
  function filled() {
    const { game } = createSandbox();
    range(MOST_LETTERS).forEach((index) => game.mail.dispatch(deliver({ gems: index + 5 })));
    return { ...game, ids: () => game.mail.read().letters.map(({ id }) => id) };
  }

  it('drops a letter that is done with before an older one that is not', () => {
    const { mail, ids } = filled();
    mail.dispatch({ type: 'claim', id: 3 });
    mail.dispatch(deliver({}));
    expect(ids().slice(0, 3)).toEqual([1, 2, 4]);
  });

  it('pays out the oldest letter when all are waiting', () => {
    const { mail, inventory, ids } = filled();
    mail.dispatch(deliver({}));
    expect(ids()).toEqual(range(MOST_LETTERS).map((index) => index + 2));
    expect(inventory.count('gems')).toBe(5);
  });
});

it('pays every gem that was ever sent, exactly once', () => {
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.nat(50).map((gems) => deliver({ gems })) },
    { weight: 1, arbitrary: fc.record({ type: fc.constantFrom('read', 'claim'), id: fc.nat(40) }) },
  );
  fc.assert(
    fc.property(fc.array(action, { minLength: 60, maxLength: 90 }), (actions) => {
      const { game, reopen } = createSandbox();
      let sent = 0;
      for (const next of actions) {
        game.mail.dispatch(next);
        sent += next.letter?.items.gems ?? 0;
      }
      const { mail, inventory } = reopen().game;
      mail.dispatch({ type: 'claimAll' });
      expect(mail.read().letters.length).toBeLessThanOrEqual(MOST_LETTERS);
      expect(inventory.count('gems')).toBe(sent);
    }),
    { seed: 9, numRuns: 20 },
  );
});
