import { describe, expect, it } from 'vitest';
import { sum } from '@/core/collections';
import { priceOf } from '../rules/fish';
import { meanCatch } from '../rules/waters';
import { BOSS_OF } from './bosses';
import { RARITIES, SPECIES, SPECIES_IDS, SPECIES_IN } from './species';
import { STYLE_IDS } from './styles';
import { VARIANTS } from './variants';
import { WATERS } from './waters';

const all = Object.values(SPECIES);
const worth = ({ minKg, maxKg, pricePerKg }) => ((minKg + maxKg) / 2) * pricePerKg;

describe.each([
  ['river', 0, 8, { day: '65.1', night: '125.9' }],
  ['lakes', 65_536, 10, { day: '194.1', night: '249.0' }],
  ['swamp', 90_000, 5, { day: '240.3', night: '328.9' }],
  ['sea', 131_072, 5, { day: '297.3', night: '476.7' }],
  ['ocean', 196_608, 9, { day: '329.1', night: '552.7' }],
])('the %s', (water, price, count, means) => {
  const stock = SPECIES_IN[water].map((id) => SPECIES[id]);

  it('has its price and its number of species', () => {
    expect([WATERS[water].price, stock.length]).toEqual([price, count]);
  });

  it.each(['day', 'night'])('pays its mean catch by %s', (shift) => {
    const weights = stock.map(({ spawn }) => spawn[shift]);
    const mean = sum(stock.map((fish) => fish.spawn[shift] * worth(fish))) / sum(weights);
    expect(mean.toFixed(1)).toBe(means[shift]);
    expect(meanCatch(water, shift)).toBeCloseTo(mean);
    expect(sum(weights)).toBeCloseTo(100);
    expect(Math.min(...weights)).toBeGreaterThanOrEqual(2.2);
  });

  it('pays more for any rarer fish than for any commoner one', () => {
    const rank = ({ rarity }) => RARITIES.indexOf(rarity);
    const ranks = stock.toSorted((one, other) => worth(one) - worth(other)).map(rank);
    expect(ranks).toEqual(ranks.toSorted((one, other) => one - other));
  });

  it.each(['day', 'night'])('has a boss worth 15 to 30 mean catches by %s', (shift) => {
    const catches =
      priceOf({ species: BOSS_OF[water], variant: 'plain', kg: 35 }) / Number(means[shift]);
    expect(catches).toBeGreaterThanOrEqual(15);
    expect(catches).toBeLessThanOrEqual(30);
  });
});

it('has 37 species, none in two waters, from 0.05 to 100 kg and 4 to 1,500 coins a kg', () => {
  expect([SPECIES_IDS.length, Object.values(SPECIES_IN).flat().length]).toEqual([37, 37]);
  expect(Math.min(...all.map((fish) => fish.minKg))).toBe(0.05);
  expect(Math.max(...all.map((fish) => fish.maxKg))).toBe(100);
  expect(Math.min(...all.map((fish) => fish.pricePerKg))).toBe(4);
  expect(Math.max(...all.map((fish) => fish.pricePerKg))).toBe(1500);
  expect(new Set(all.map((fish) => fish.style))).toEqual(new Set(STYLE_IDS));
});

it('makes each dearer variant rarer', () => {
  const variants = Object.values(VARIANTS);
  const chances = variants.map(({ chance }) => chance);
  expect(variants.map((variant) => variant.worth)).toEqual([1, 1.5, 2, 2.5, 3, 4, 4.5, 5]);
  expect(chances).toEqual([...new Set(chances)].toSorted((one, other) => other - one));
  expect(sum(chances)).toBeCloseTo(1);
});

it('prices a fish by weight, price per kg and variant', () => {
  expect(priceOf({ species: 'pike', variant: 'quartz', kg: 2 })).toBe(2 * 60 * 2.5);
});
