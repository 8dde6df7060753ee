import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { SPECIES_IN } from '../content/species';
import { WATER_IDS } from '../content/waters';
import { frameWater } from './layout';
import { shoalIn } from './shoal';

describe.each([
  { width: 364, height: 680 },
  { width: 1250, height: 580 },
])('the fish that pass by in a view of $width × $height', (viewport) => {
  it.each(WATER_IDS)('show every species of the %s, and none twice at once', (water) => {
    const view = frameWater(viewport).bounds;
    const sights = range(60).map((step) =>
      shoalIn(water, { view, ambient: step * 5 }).map(({ species }) => species),
    );

    expect(sights.filter((sight) => new Set(sight).size < sight.length)).toEqual([]);
    expect(new Set(sights.flat())).toEqual(new Set(SPECIES_IN[water]));
  });

  it.each(WATER_IDS)('all start in view in the %s', (water) => {
    const view = frameWater(viewport).bounds;
    const places = shoalIn(water, { view, ambient: 0 }).map(({ x }) => x);

    expect(Math.min(...places)).toBeGreaterThan(40);
    expect(Math.max(...places)).toBeLessThan(view.width - 40);
  });
});
