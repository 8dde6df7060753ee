import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '@/core/time/units';
import { TIME_PER_NEWCOMER } from '../content/balance';
import { capacityOf, freeHousing, rateOf } from './rates';
import { foundTown } from './state';
import { townAt } from './time';
import { GRAINS } from './units';

const level = fc.integer({ min: 1, max: 4 });

const anyTown = fc
  .record({
    farm: level,
    houses: level,
    soldiers: fc.nat(110),
    food: fc.oneof(fc.nat(12), fc.integer({ min: 390, max: 420 })),
  })
  .map(({ farm, houses, soldiers, food }) => {
    const town = foundTown({ food: 90, wood: 100, gold: 110, metal: 120 }, 0);
    return {
      ...town,
      soldiers,
      levels: { ...town.levels, farm, houses },
      stock: { ...town.stock, food: food * GRAINS },
    };
  });

/** The same rules, the slow and obvious way: a minute at a time. */
function ticked(start, minutes) {
  const town = structuredClone(start);
  for (let minute = 1; minute <= minutes; minute++) {
    const { food } = town.stock;
    const next = food + rateOf(town, 'food') * MINUTE;
    town.stock.food = Math.max(0, Math.min(next, Math.max(food, capacityOf(town) * GRAINS)));
    if (next < 0) break;
    if (freeHousing(town) > 0 && (minute * MINUTE) % TIME_PER_NEWCOMER === 0) town.civilians++;
  }
  return town;
}

describe('the town, worked out from the time', () => {
  it('has the food and the people that ticking gives, to the grain', () => {
    fc.assert(
      fc.property(anyTown, fc.integer({ min: 0, max: 900 }), (town, minutes) => {
        const [worked, slow] = [townAt(town, minutes * MINUTE), ticked(town, minutes)];
        expect([worked.stock.food, worked.civilians]).toEqual([slow.stock.food, slow.civilians]);
      }),
      { seed: 4, numRuns: 150 },
    );
  });

  it('is the same however often it is settled on the way', () => {
    fc.assert(
      fc.property(
        anyTown,
        fc.array(fc.integer({ min: 0, max: 600 * MINUTE }), { minLength: 2 }),
        (town, steps) => {
          const stepped = steps.reduce((state, step) => townAt(state, state.since + step), town);
          expect(stepped).toEqual(townAt(town, stepped.since));
        },
      ),
      { seed: 5, numRuns: 300 },
    );
  });
});
