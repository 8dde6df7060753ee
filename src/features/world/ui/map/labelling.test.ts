import { expect, test } from 'vitest';
import { range } from '@/core/collections';
import { contains, lerp, widened } from '@/core/geometry';
import { generateMap } from '../../rules/map/generate';
import { pointOf } from '../../scene/layout';
import {
  areaOfLabel,
  isInView,
  labelSpotOf,
  MOST_TAGS,
  roadsideOf,
  tagsToShow,
  uncrowded,
} from './labelling';

const PHONE_ZOOM = 0.68;
const COLUMN_REACH = { x: 24, y: 10 };

test.each(['one', 'two', 'three'])('no label hides the road to its place, on map %s', (seed) => {
  const { home, camps, neighbours } = generateMap(seed);
  const town = pointOf(home);
  const hiding = [...camps, ...neighbours].filter((place) =>
    range(21).some((step) => {
      const { x, y } = pointOf(place);
      const column = { x: lerp(town.x, x, step / 20), y: lerp(town.y, y, step / 20) };
      const label = areaOfLabel(labelSpotOf(place, home), PHONE_ZOOM);
      return contains(widened(label, COLUMN_REACH), column);
    }),
  );
  expect(hiding).toEqual([]);
});

test("a label north of the town leaves room for the tutorial's hand", () => {
  const [camp, home] = [
    { kind: 'camp', x: 9, y: 6 },
    { x: 9, y: 9 },
  ];
  expect(labelSpotOf(camp, home).side).toBe('over');
  expect(labelSpotOf(camp, home, true).side).toBe('under');
});

test.each([
  ['east', 5, 0, 0, -1],
  ['west', -5, 0, 0, -1],
  ['south', 0, 5, 1, 0],
  ['north', 0, -5, -1, 0],
  ['south-east', 5, 5, 1, -1],
  ['north-west', -5, -5, 1, -1],
  ['south-west', -5, 5, -1, -1],
])("a march's tag steps off a road to the %s", (_, x, y, aside, up) => {
  const roadside = roadsideOf({ x: 0, y: 0 }, { x, y });
  expect(roadside.x).toBeCloseTo(aside);
  expect(roadside.y).toBeCloseTo(up);
});

test('of march tags that would cover each other the first is shown, until the zoom parts them', () => {
  const tags = [0, 60, 400].map((x) => ({ at: { x, y: 0 }, roadside: { x: 0, y: -1 } }));
  expect(uncrowded(tags, 1)).toEqual([tags[0], tags[2]]);
  expect(uncrowded(tags, 2)).toEqual(tags);
});

test('only the first few march tags are shown, of those in view between the bars', () => {
  const tagAt = (x, y) => ({ at: { x, y }, roadside: { x: 0, y: -1 } });
  const [underBar, underMenu, outside] = [tagAt(100, 90), tagAt(100, 800), tagAt(600, 400)];
  const clear = range(9).map((row) => tagAt(200, 200 + row * 40));
  const view = { x: 0, y: 0, width: 400, height: 800 };
  expect(tagsToShow([underBar, underMenu, outside, ...clear], view, 1)).toEqual(
    clear.slice(0, MOST_TAGS),
  );
});

test('a label is put up before any of it comes into view, and no sooner than needed', () => {
  const view = { x: 0, y: 0, width: 400, height: 800 };
  expect(isInView({ x: 200, y: 400, side: 'under' }, view, 1)).toBe(true);
  expect(isInView({ x: 460, y: 400, side: 'under' }, view, 1)).toBe(true);
  expect(isInView({ x: 200, y: 860, side: 'over' }, view, 1)).toBe(true);
  expect(isInView({ x: 200, y: 860, side: 'under' }, view, 1)).toBe(false);
  expect(isInView({ x: 520, y: 400, side: 'under' }, view, 1)).toBe(false);
});
