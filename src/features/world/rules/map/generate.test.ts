import { describe, expect, it } from 'vitest';
import { minBy, range } from '@/core/collections';
import { contains, distance } from '@/core/geometry';
import { MAP_SIZE } from '../../content/map';
import { generateMap } from './generate';
import { placesOf } from './places';
import { terrainOf } from './terrain';

const ODD_SEEDS = ['', 'Тридевятое царство', '🐉', 'x'.repeat(200)];
const maps = [...ODD_SEEDS, ...range(500).map(String)].map(generateMap);

const leastGap = (some, others) =>
  Math.min(
    ...some.flatMap((one) =>
      others.filter((other) => other !== one).map((other) => distance(one, other)),
    ),
  );

describe('the world map, over 500 seeds', () => {
  it('has 20 neighbours and four camps of each level, all on the map', () => {
    for (const map of maps) {
      const places = placesOf(map);
      expect(map.neighbours).toHaveLength(20);
      expect(map.camps.map(({ level }) => level).join('')).toBe('111122223333');
      expect(new Set(places.map(({ id }) => id)).size).toBe(places.length);
      expect(places.every((place) => contains({ x: 0, y: 0, ...MAP_SIZE }, place))).toBe(true);
    }
  });

  it('keeps towns 3.6 cells apart, and camps 2.6 from any town', () => {
    for (const { home, castle, neighbours, camps } of maps) {
      const towns = [home, castle, ...neighbours];
      expect(leastGap(towns, towns)).toBeGreaterThanOrEqual(3.6);
      expect(leastGap(camps, towns)).toBeGreaterThanOrEqual(2.6);
    }
  });

  it('puts a level 1 camp nearest to the town', () => {
    for (const { home, camps } of maps) {
      const nearest = minBy(camps, (camp) => distance(home, camp));
      expect(nearest.level).toBe(1);
      expect(distance(home, nearest)).toBeLessThanOrEqual(3.2);
    }
  });

  it('is the same for the same seed, and differs for another', () => {
    expect(generateMap('one')).toEqual(generateMap('one'));
    expect(generateMap('one').neighbours).not.toEqual(generateMap('two').neighbours);
  });
});

describe('terrain', () => {
  it('has forests, hills and rivers, and none covers a place', () => {
    for (const map of maps.slice(0, 12)) {
      const { rivers, patches } = terrainOf(map);
      expect(patches.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['firs', 'hills']));
      expect(rivers.map((river) => [river[0].y, river.at(-1).y])).toEqual([
        [0, MAP_SIZE.height],
        [0, MAP_SIZE.height],
      ]);
      expect(leastGap(rivers.flat(), placesOf(map))).toBeGreaterThan(0.9);
      for (const patch of patches)
        expect(leastGap([patch], placesOf(map))).toBeGreaterThan(patch.radius + 1);
    }
  });
});
