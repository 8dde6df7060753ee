import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Area, contains, overlaps } from '@/core/geometry';
import { createSandbox } from '@/game/sandbox';
import { orderBuilding, waitUntil } from '@/game/scenarios/realm';
import { createCamera } from '@/stage';
import { buildingArea } from '../art/layout/buildingArea';
import { compositionFor } from '../art/layout/compositionFor';
import { framingFor } from '../art/layout/framing';
import { BUILDING_IDS, type BuildingId } from '../content/buildings';
import { PLACE_IDS, type PlaceId } from '../places';
import { paintCast } from './paintCast';
import { printFor, troupeFor } from './prints';

const ROUNDING = 0.01;

const encloses = (outer: Area, inner: Area) =>
  contains(outer, { x: inner.x + ROUNDING, y: inner.y + ROUNDING }) &&
  contains(outer, { x: inner.x + inner.width - ROUNDING, y: inner.y + inner.height - ROUNDING });

test('any window from 2:5 to 3:1 is filled, with all four places in view', () => {
  const windows = fc.record({
    height: fc.integer({ min: 240, max: 1440 }),
    tenths: fc.integer({ min: 4, max: 30 }),
  });
  fc.assert(
    fc.property(windows, ({ height, tenths }) => {
      const viewport = { width: (height * tenths) / 10, height };
      const { places } = compositionFor(viewport);
      const camera = createCamera(framingFor);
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
  const print = printFor(viewport);
  const { land } = print;
  const { roles, sprites } = troupeFor(print, createSandbox().game.town.store.getState().levels);
  const { places } = compositionFor(viewport);

  function painted(seconds: number, lit?: PlaceId | BuildingId, doings = {}) {
    const strokes: { name: string; placement: unknown }[] = [];
    paintCast({ sprite: (name, placement) => strokes.push({ name, placement }) }, roles, {
      seconds,
      lit,
      doings: { beingBuilt: undefined, soldiers: 0, ...doings },
    });
    return strokes;
  }

  test('every drawing comes out whole', () => {
    for (const { draw } of [land.backdrop, ...Object.values(sprites)])
      expect(draw()).not.toMatch(/NaN|undefined/);
  });

  test.each(PLACE_IDS)('%s is tapped where it is drawn, and nowhere that another is', (id) => {
    const parts = roles.filter(({ partOf }) => partOf === id);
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
    } of roles.filter(({ partOf }) => partOf === id)) {
      const edge =
        sign.heldBy === 'top' ? at.y + bounds.y + bounds.height : at.x + bounds.x + bounds.width;
      expect(sign.heldBy === 'top' ? sign.y : sign.x).toBeGreaterThanOrEqual(edge);
    }
  });

  test.each([...PLACE_IDS, ...BUILDING_IDS])(
    '%s gets a halo for each of its parts, only when lit',
    (id) => {
      const unlit = painted(0).map(({ name }) => name);
      const halos = painted(0, id).filter(({ name }) => !unlit.includes(name));
      expect(halos).toHaveLength(roles.filter(({ partOf }) => partOf === id).length);
      expect(halos.filter(({ name }) => !(name in sprites))).toEqual([]);
    },
  );

  test.each(BUILDING_IDS)('%s has scaffolding only while it is being built', (id) => {
    const idle = painted(0).map(({ name }) => name);
    const works = painted(0, undefined, { beingBuilt: id }).filter(
      ({ name }) => !idle.includes(name),
    );
    expect(works[0]?.placement).toSatisfy((spot) =>
      contains(buildingArea(print.composition, id), spot),
    );
  });

  test('no two buildings, and no building and place, are tapped at one spot', () => {
    const areas = [
      ...BUILDING_IDS.map((id) => ({ id, area: buildingArea(print.composition, id) })),
      ...PLACE_IDS.map((id) => ({ id, area: places[id].tapArea })),
    ];
    const clashes = areas.flatMap((one) =>
      areas
        .filter((other) => one.id < other.id && overlaps(one.area, other.area))
        .map((other) => `${one.id} ${other.id}`),
    );
    expect(clashes).toEqual([]);
  });

  test('more soldiers post more guards', () => {
    const [none, few, many] = [0, 25, 200].map(
      (soldiers) => painted(0, undefined, { soldiers }).length,
    );
    expect([few - none, many - none]).toEqual([2, 3]);
  });

  test('the picture moves with time, and with nothing else', () => {
    expect(painted(0)).toEqual(painted(0));
    expect(painted(1)).not.toEqual(painted(0));
  });
});

test('the town is baked again when a building is finished, and not before', () => {
  const sandbox = createSandbox();
  const { town } = sandbox.game;
  const sheet = () =>
    troupeFor(printFor({ width: 390, height: 844 }), town.store.getState().levels).sprites;
  const first = sheet();
  orderBuilding(sandbox, 'farm');
  expect(sheet()).toBe(first);
  waitUntil(sandbox, town.queue()[0].endsAt);
  expect(sheet()).not.toBe(first);
});
