import { describe, expect, it } from 'vitest';
import { range, sum } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { seededRandom } from '@/core/random';
import { CHEST_IDS, chests } from '../content/chests';
import { drawLoot, oddsOf } from './chests';

describe.each(CHEST_IDS)('a %s', (chest) => {
  const promised = (item) =>
    sum(
      oddsOf(chest)
        .filter((odds) => odds.item === item)
        .map(({ chance, least, most }) => (chests[chest].draws * chance * (least + most)) / 2),
    );

  it('has odds in whole percents that add up to a hundred', () => {
    const percents = oddsOf(chest).map(({ chance }) => chance * 100);
    for (const percent of percents) expect(percent).toBeCloseTo(Math.round(percent));
    expect(sum(percents)).toBeCloseTo(100);
  });

  it('pays over many openings what its odds promise, and nothing else', () => {
    const random = seededRandom('odds', chest);
    const loots = range(6000).map(() => drawLoot(chest, random));
    for (const item of ITEM_IDS) {
      const average = sum(loots.map((loot) => loot[item] ?? 0)) / loots.length;
      expect(Math.abs(average - promised(item))).toBeLessThanOrEqual(promised(item) * 0.12);
    }
  });

  it('gives back fewer keys and chests than it costs', () => {
    expect(promised('key')).toBeLessThan(chests[chest].keys);
    expect(sum(CHEST_IDS.map(promised))).toBeLessThan(1);
  });
});
