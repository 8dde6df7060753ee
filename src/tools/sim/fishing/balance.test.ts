import { expect, it } from 'vitest';
import { isBoss, rankOf } from '@/features/fishing/rules/fish';
import { freshFishing } from '@/features/fishing/rules/state';
import { alwaysHolding, attentive, tapping } from './hands';
import { fightMany, landRate } from './trials';

const fresh = freshFishing(11);
const ocean = { ...fresh, water: 'ocean', forced: { ...fresh.forced, boss: true } };
const runs = 20;

it('an attentive player lands common river fish, in 4 to 12 seconds', () => {
  const fights = fightMany(fresh, {
    hands: attentive,
    runs,
    wants: ({ species }) => rankOf(species) === 0,
  });
  expect(landRate(fights)).toBeGreaterThanOrEqual(0.9);
  expect(fights.filter(({ fightSeconds }) => fightSeconds < 4 || fightSeconds > 12)).toEqual([]);
});

it('the ocean boss needs a good rod', () => {
  const best = { ...ocean, rod: 'sadko', rods: { sadko: { line: 4, drag: 4, reel: 4 } } };
  expect(landRate(fightMany(ocean, { hands: attentive, runs }))).toBeLessThan(0.25);
  expect(landRate(fightMany(best, { hands: attentive, runs }))).toBeGreaterThan(0.7);
});

it.each([
  ['always holding', alwaysHolding],
  ['fast tapping', tapping],
])('%s lands few rare fish', (_, hands) => {
  const wants = ({ species }) => rankOf(species) >= 2 && !isBoss(species);
  expect(landRate(fightMany(fresh, { hands, runs, wants }))).toBeLessThan(0.3);
});
