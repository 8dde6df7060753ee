import { expect, test } from 'vitest';
import { centreOf } from '@/core/geometry';
import { generateMap } from '../../rules/map/generate';
import { placesOf } from '../../rules/map/places';
import { areaOf } from '../../scene/layout';
import { nextPlace, placeAt } from './finding';

const SEEDS = ['one', 'two', 'three', 'four', 'five'];
const HEADINGS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

test.each(SEEDS)('a tap on a picture finds its place at any zoom, on map %s', (seed) => {
  const places = placesOf(generateMap(seed));
  for (const zoom of [0.35, 0.7, 1.7]) {
    expect(places.map((place) => placeAt(places, centreOf(areaOf(place)), zoom))).toEqual(places);
    expect(placeAt(places, { x: -500, y: -500 }, zoom)).toBeUndefined();
  }
});

test.each(SEEDS)('the arrow keys reach every place, on map %s', (seed) => {
  const places = placesOf(generateMap(seed));
  const reached = new Set([places[0]]);
  for (const from of reached) {
    for (const heading of HEADINGS) reached.add(nextPlace(places, from, heading) ?? from);
  }
  expect(reached.size).toBe(places.length);
});
