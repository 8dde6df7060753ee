import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { headcount, splitLike, TROOP_IDS } from './troops';

const troops = (infantry, archers, cavalry, siege) => ({ infantry, archers, cavalry, siege });

describe('splitting soldiers in proportion', () => {
  it('takes 7 from (10, 5, 3, 2) as (3, 2, 1, 1)', () => {
    expect(splitLike(troops(10, 5, 3, 2), 7)).toEqual(troops(3, 2, 1, 1));
  });

  it('gives a tie to the earlier type', () => {
    expect(splitLike(troops(0, 5, 5, 5), 4)).toEqual(troops(0, 2, 1, 1));
  });

  it('adds up, and is never a whole soldier away from the proportion', () => {
    const some = fc.nat(300);
    fc.assert(
      fc.property(fc.tuple(some, some, some, some), fc.nat(1200), (counts, wish) => {
        const pool = troops(...counts);
        const count = Math.min(wish, headcount(pool));
        const split = splitLike(pool, count);
        expect(headcount(split)).toBe(count);
        for (const troop of TROOP_IDS) {
          expect(split[troop]).toBeLessThanOrEqual(pool[troop]);
          expect(
            Math.abs(split[troop] - (pool[troop] * count) / (headcount(pool) || 1)),
          ).toBeLessThan(1);
        }
      }),
      { seed: 1 },
    );
  });
});
