import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordOf } from '@/core/collections';
import { headcount, TROOP_IDS, troopsOf } from '@/core/troops';
import { stageBattle } from './staging';

const army = (troops = {}, losses = {}) => ({ troops: troopsOf(troops), losses: troopsOf(losses) });

test('only the side that is shot at loses men to the volley', () => {
  const { rounds, ours, theirs } = stageBattle(
    army({ archers: 40 }, { archers: 10 }),
    army({ infantry: 10 }, { infantry: 8 }),
  );
  expect(rounds).toEqual(['muster', 'volley', 'charge', 'melee']);
  expect(ours.standing).toEqual([40, 40, 34, 30]);
  expect(theirs.standing).toEqual([10, 8, 6, 2]);
  expect([ours.figures.length, theirs.figures.length]).toEqual([9, 5]);
});

test('there is no volley without bows or engines', () => {
  expect(stageBattle(army({ infantry: 3 }), army()).rounds).not.toContain('volley');
});

test('any host shows each of its types, and ends with its real survivors', () => {
  const men = fc.oneof(fc.nat(2), fc.nat(400));
  const armies = fc
    .tuple(fc.record(recordOf(TROOP_IDS, () => men)), fc.nat(100))
    .map(([troops, percent]) => ({
      troops,
      losses: recordOf(TROOP_IDS, (troop) => Math.floor((troops[troop] * percent) / 100)),
    }));
  fc.assert(
    fc.property(armies, armies, (ours, theirs) => {
      const { figures, standing } = stageBattle(ours, theirs).ours;
      const survivors = headcount(ours.troops) - headcount(ours.losses);
      expect([standing[0], standing.at(-1)]).toEqual([headcount(ours.troops), survivors]);
      expect(new Set(figures.map(({ troop }) => troop))).toEqual(
        new Set(TROOP_IDS.filter((troop) => ours.troops[troop] > 0)),
      );
      expect(figures.length).toBeLessThanOrEqual(Math.min(9, headcount(ours.troops)));
      expect(figures.some(({ fallsIn }) => fallsIn === undefined)).toBe(survivors > 0);
    }),
    { seed: 1 },
  );
});
