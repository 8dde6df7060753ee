import { describe, expect, test } from 'vitest';
import { centreOf, contains, overlaps } from '@/core/geometry';
import { createCamera } from '@/stage';
import { BUILDING_IDS } from '../../content/buildings';
import { buildingArea, buildingAt } from './buildingArea';
import { compositionFor } from './compositionFor';
import { framingFor } from './framing';
import { guestArea, tapTargetsFor } from './tapTargets';

const FINGER = 44;
/** What the page's border and the guide's bar take of a window. */
const AROUND = { width: 28, height: 64 };
const ROUNDING = 0.01;

const shrunk = ({ x, y, width, height }) => ({
  x: x + ROUNDING,
  y: y + ROUNDING,
  width: width - 2 * ROUNDING,
  height: height - 2 * ROUNDING,
});

describe.each([
  [568, 320],
  [640, 360],
  [667, 375],
  [844, 390],
  [320, 568],
  [360, 640],
  [390, 844],
])('on a phone of %i×%i', (width, height) => {
  const viewport = { width: width - AROUND.width, height: height - AROUND.height };
  const composition = compositionFor(viewport);
  const camera = createCamera(framingFor);
  camera.resize(viewport);
  const finger = FINGER / camera.store.getState().zoom;
  const { buildings, haunts } = tapTargetsFor(viewport);
  const targets = [
    ...Object.entries(buildings),
    ...Object.entries(haunts).map(([id, haunt]) => [id, guestArea(haunt, finger)]),
  ].map(([id, area]) => ({ id, area: shrunk(area) }));

  test('every building and guest has room for a finger, all in view and all its own', () => {
    const failing = (holds) => targets.filter(({ area }) => !holds(area)).map(({ id }) => id);
    const view = camera.view();
    const isInView = (area) =>
      contains(view, area) && contains(view, { x: area.x + area.width, y: area.y + area.height });
    expect(failing((area) => Math.min(area.width, area.height) > finger - 3 * ROUNDING)).toEqual(
      [],
    );
    expect(failing(isInView)).toEqual([]);
    expect(
      failing((area) => targets.filter((other) => overlaps(other.area, area)).length === 1),
    ).toEqual([]);
  });

  test('each target stays over what it opens', () => {
    expect(BUILDING_IDS.map((id) => buildingAt(composition, centreOf(buildings[id])))).toEqual(
      BUILDING_IDS,
    );
    const missed = Object.entries(composition.haunts).filter(
      ([id, haunt]) => !contains(guestArea(haunts[id], finger), centreOf(guestArea(haunt, 0))),
    );
    expect(missed).toEqual([]);
  });
});

test('on a monitor a building is tapped just where it is drawn', () => {
  const viewport = { width: 1240, height: 680 };
  for (const id of BUILDING_IDS)
    expect(tapTargetsFor(viewport).buildings[id]).toEqual(
      buildingArea(compositionFor(viewport), id),
    );
});
