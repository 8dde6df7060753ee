import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Area, contains, overlaps } from '@/core/geometry';
import { createCamera, showAll } from '@/stage';
import { compositionFor } from '../art/layout/compositionFor';
import { PLACE_IDS, type PlaceId } from '../places';
import { paintCast } from './paintCast';
import { printFor } from './prints';

const ROUNDING = 0.01;

const encloses = (outer: Area, inner: Area) =>
  contains(outer, { x: inner.x + ROUNDING, y: inner.y + ROUNDING }) &&
  contains(outer, { x: inner.x + inner.width - ROUNDING, y: inner.y + inner.height - ROUNDING });

test('any window from 2:5 to 3:1 is filled, with all four places in view', () => {
  const windows = fc.record({
    height: fc.integer({ min: 300, max: 1440 }),
    tenths: fc.integer({ min: 4, max: 30 }),
  });
  fc.assert(
    fc.property(windows, ({ height, tenths }) => {
      const viewport = { width: (height * tenths) / 10, height };
      const { focus, places } = compositionFor(viewport);
      const camera = createCamera((size) => showAll(focus, size));
      camera.resize(viewport);
      expect(encloses(printFor(viewport).land.backdrop.bounds, camera.view())).toBe(true);
      expect(PLACE_IDS.filter((id) => !encloses(camera.view(), places[id].tapArea))).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe.each([
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
])('at $width×$height', (viewport) => {
  const { roles, sprites, land } = printFor(viewport);
  const { places } = compositionFor(viewport);

  function painted(seconds: number, lit?: PlaceId) {
    const strokes: { name: string; placement: unknown }[] = [];
    paintCast({ sprite: (name, placement) => strokes.push({ name, placement }) }, roles, {
      seconds,
      lit,
    });
    return strokes;
  }

  test('every drawing comes out whole', () => {
    for (const { draw } of [land.backdrop, ...Object.values(sprites)])
      expect(draw()).not.toMatch(/NaN|undefined/);
  });

  test.each(PLACE_IDS)('%s is tapped where it is drawn, and nowhere that another is', (id) => {
    const parts = roles.filter(({ place }) => place === id);
    expect(parts).not.toEqual([]);
    expect(parts.filter(({ at }) => !contains(places[id].tapArea, at))).toEqual([]);
    expect(
      PLACE_IDS.filter((other) => overlaps(places[other].tapArea, places[id].tapArea)),
    ).toEqual([id]);
  });

  test.each(PLACE_IDS)('the sign of %s hangs clear of its picture', (id) => {
    const { sign } = places[id];
    for (const {
      at,
      drawing: { bounds },
    } of roles.filter(({ place }) => place === id)) {
      const edge =
        sign.heldBy === 'top' ? at.y + bounds.y + bounds.height : at.x + bounds.x + bounds.width;
      expect(sign.heldBy === 'top' ? sign.y : sign.x).toBeGreaterThanOrEqual(edge);
    }
  });

  test.each(PLACE_IDS)('%s gets a halo for each of its parts, only when lit', (id) => {
    const unlit = painted(0).map(({ name }) => name);
    const halos = painted(0, id).filter(({ name }) => !unlit.includes(name));
    expect(halos).toHaveLength(roles.filter(({ place }) => place === id).length);
    expect(halos.filter(({ name }) => !(name in sprites))).toEqual([]);
  });

  test('the picture moves with time, and with nothing else', () => {
    expect(painted(0)).toEqual(painted(0));
    expect(painted(1)).not.toEqual(painted(0));
  });
});
