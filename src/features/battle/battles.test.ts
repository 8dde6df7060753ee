import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { headcount, splitLike, troopsOf } from '@/core/troops';
import { BANDIT_MIX } from '@/features/world/content/camps';
import { battles } from './battles';
import { fight } from './rules/resolve';

const field = (attacker, defender, { wallPercent = 0, ...more } = {}) => ({
  attacker: { troops: troopsOf(attacker), ...more },
  defender: { troops: troopsOf(defender) },
  wallPercent,
});
const NO_LUCK = { attacker: 0, defender: 0 };
const powers = (...setup) => {
  const { attacker, defender } = fight(field(...setup), NO_LUCK);
  return [attacker.power, defender.power];
};

const some = fc.oneof(fc.nat(3), fc.nat(60));
const anyTroops = fc.record({ infantry: some, archers: some, cavalry: some, siege: some });
const anySide = fc.record({
  troops: anyTroops,
  isHungry: fc.boolean(),
  commanderPercent: fc.nat(20),
  allies: fc.option(anyTroops, { nil: undefined, freq: 2 }),
});
const anyField = fc.record({ attacker: anySide, defender: anySide, wallPercent: fc.nat(100) });

describe('power', () => {
  it('is the count times the strength', () => {
    expect(powers({ infantry: 1, archers: 10, cavalry: 100 }, { siege: 1000 })).toEqual([
      1730, 8000,
    ]);
  });

  it.each([
    [{ infantry: 20 }, { cavalry: 10 }, [250, 160]],
    [{ cavalry: 10 }, { archers: 10 }, [200, 120]],
    [{ archers: 10 }, { infantry: 10 }, [150, 100]],
    [{ infantry: 40 }, { cavalry: 5, siege: 5 }, [450, 120]],
  ])(
    'rises by a quarter of the share of the enemy that is beaten: %o against %o',
    (one, other, expected) => {
      expect(powers(one, other)).toEqual(expected);
    },
  );

  it('is halved by hunger, and the result says so', () => {
    const { attacker } = fight(
      field({ infantry: 20 }, { infantry: 5 }, { isHungry: true }),
      NO_LUCK,
    );
    expect(attacker).toMatchObject({ power: 100, condition: 'hungry', conditionPercent: 50 });
  });

  it('rises behind walls, which siege wears down to nothing at most', () => {
    const defence = (siege) => powers({ siege }, { infantry: 10 }, { wallPercent: 40 })[1];
    expect([0, 10, 20, 99].map(defence)).toEqual([140, 120, 100, 100]);
  });

  it('counts a commander and allies', () => {
    const help = { commanderPercent: 10, allies: troopsOf({ infantry: 10 }) };
    expect(powers({ infantry: 10 }, { siege: 1 }, help)[0]).toBe(220);
  });
});

describe('a battle', () => {
  it('goes to the defender in a tie, even of nobody against nobody', () => {
    expect(fight(field({ infantry: 9 }, { infantry: 9 }), NO_LUCK).winner).toBe('defender');
    expect(fight(field({}, {}), NO_LUCK)).toMatchObject({
      winner: 'defender',
      attacker: { losses: troopsOf() },
    });
  });

  it('costs the winner a fifth of his men times the cube of the odds', () => {
    expect(
      fight(field({ infantry: 200 }, { infantry: 100 }), NO_LUCK).attacker.losses.infantry,
    ).toBe(5);
  });

  it('costs a loser of three men or more 60 to 90% of them', () => {
    fc.assert(
      fc.property(anyField, fc.nat(), (setup, seed) => {
        const result = battles.resolve(setup, seed);
        const loser = result.winner === 'attacker' ? result.defender : result.attacker;
        fc.pre(headcount(loser.troops) >= 3);
        const percent = (100 * headcount(loser.losses)) / headcount(loser.troops);
        expect(percent).toBeGreaterThanOrEqual(60);
        expect(percent).toBeLessThanOrEqual(90);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('draws each side its own luck, over the whole of ± 5%', () => {
    const results = range(1000).map((seed) =>
      battles.resolve(field({ infantry: 9 }, { infantry: 9 }), seed),
    );
    for (const side of ['attacker', 'defender']) {
      const lucks = results.map((result) => result[side].luck);
      expect([Math.min(...lucks), Math.max(...lucks)]).toEqual([-50, 50]);
    }
    expect(
      results.filter(({ attacker, defender }) => attacker.luck === defender.luck).length,
    ).toBeLessThan(30);
  });
});

describe('the forecast', () => {
  const within = ({ least, most }, value) => value >= least && value <= most;

  it('always holds the result', () => {
    const closeField = anySide.map((side) => ({ attacker: side, defender: side, wallPercent: 0 }));
    fc.assert(
      fc.property(fc.oneof(anyField, closeField), fc.nat(), (setup, seed) => {
        const [forecast, result] = [battles.forecast(setup), battles.resolve(setup, seed)];
        for (const side of ['attacker', 'defender']) {
          expect(within(forecast[side].powerSpan, result[side].power)).toBe(true);
          expect(within(forecast[side].losses, headcount(result[side].losses))).toBe(true);
        }
        expect(forecast.chance).not.toBe(result.winner === 'attacker' ? 0 : 1);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  it('gives the chance that real battles show', () => {
    const setup = field({ infantry: 103 }, { infantry: 100 });
    const wins = range(10_000).filter((seed) => battles.resolve(setup, seed).winner === 'attacker');
    expect(battles.forecast(setup).chance).toBeCloseTo(0.75, 1);
    expect(Math.abs(wins.length / 10_000 - battles.forecast(setup).chance)).toBeLessThan(0.02);
  });

  it.each([
    ...[6, 7, 8, 9].map((size) => [size, 8, 12]),
    ...[14, 15, 16, 17].map((size) => [size, 18, 21]),
    ...[26, 27, 28, 29].map((size) => [size, 34, 37]),
  ])('asks, against %i bandits, for %i to %i infantry, give or take one', (size, least, most) => {
    const against = (infantry) => field({ infantry }, splitLike(BANDIT_MIX, size));
    const needed = battles.needed(against(0));
    expect(needed).toBeGreaterThanOrEqual(least - 1);
    expect(needed).toBeLessThanOrEqual(most + 1);
    expect(battles.forecast(against(needed)).chance).toBeGreaterThanOrEqual(0.9);
    expect(battles.forecast(against(needed - 1)).chance).toBeLessThan(0.9);
  });
});
