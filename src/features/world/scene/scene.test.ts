import { expect, test } from 'vitest';
import { distance } from '@/core/geometry';
import { troopsOf } from '@/core/troops';
import { createSandbox } from '@/game/sandbox';
import { busyRealm } from '@/game/scenarios/busyRealm';
import {
  campBeaten,
  nearest,
  raidAnnounced,
  send,
  waitForMarch,
  withAlly,
} from '@/game/scenarios/realm';
import { landSheet } from '../art/land/landSheet';
import { targetPicture } from '../art/targetPicture';
import { vignettes } from '../art/vignettes';
import { NEIGHBOUR_IDS } from '../content/neighbours';
import { figuresAmong, figuresOf, marchColumn, raidColumn } from './columns';
import { MAP_BOUNDS, pointOf } from './layout';
import { paintLand } from './paintLand';
import { paintClash, paintColumn, paintColumns, paintTrail } from './paintMarches';
import { paintPlaces, paintPointer } from './paintPlaces';
import { placeSheetOf } from './placeSheet';
import { sceneryOf } from './scenery';

const { world } = createSandbox().game;

test('every drawing comes out whole', () => {
  const sheets = [landSheet, vignettes, placeSheetOf(world.map).sprites];
  for (const { draw } of sheets.flatMap(Object.values)) expect(draw()).not.toMatch(/NaN|undefined/);
});

test('no two neighbours look alike, even at one level', () => {
  const pictures = NEIGHBOUR_IDS.map((id) => targetPicture({ kind: 'town', id, level: 1 }).draw());
  expect(new Set(pictures).size).toBe(NEIGHBOUR_IDS.length);
});

test('every target has its picture in the atlas, but for the Zmey, who is baked in parts', () => {
  const { names } = placeSheetOf(world.map);
  const missing = world.targets().filter((target) => !names.has(targetPicture(target)));
  expect(missing.map(({ id }) => id)).toEqual(['castle']);
});

test('a phone paints a small part of the land', () => {
  function spritesIn(view) {
    let count = 0;
    const pen = { sprite: () => count++, line: () => {}, group: (_, paint) => paint() };
    paintLand(pen, sceneryOf(world.map), { view, ambient: 0 });
    return count;
  }
  const phone = spritesIn({ ...pointOf(world.map.home), width: 390, height: 844 });
  expect(phone).toBeGreaterThan(0);
  expect(phone).toBeLessThan(spritesIn(MAP_BOUNDS) / 5);
});

test.each([
  [{}, []],
  [{ infantry: 4 }, ['infantry']],
  [{ infantry: 1, siege: 1 }, ['infantry', 'siege']],
  [{ infantry: 90, cavalry: 1 }, ['cavalry', 'infantry', 'infantry', 'infantry', 'infantry']],
])('a host of %o is shown as %o', (troops, figures) => {
  expect(figuresOf(troopsOf(troops))).toEqual(figures);
});

test.each([
  [4, ['cavalry', 'infantry', 'archers', 'archers', 'siege']],
  [10, ['infantry', 'archers']],
  [20, ['archers']],
])('among %i marches a host is shown as %o', (marches, figures) => {
  const host = troopsOf({ infantry: 20, archers: 40, cavalry: 10, siege: 5 });
  expect(figuresOf(host, figuresAmong(marches))).toEqual(figures);
});

test('twenty marches that set out together never stand in a heap', () => {
  const sandbox = createSandbox();
  busyRealm(sandbox);
  const { world: busy, moment } = sandbox.game;
  for (const seconds of [1, 10, 40]) {
    const now = moment.getState().now + seconds * 1000;
    const columns = busy
      .marches()
      .map((march) => marchColumn(march, busy.map.home, now, figuresAmong(20)));
    const spots = [];
    paintColumns({ sprite: (_, at) => spots.push(at) }, columns, { view: MAP_BOUNDS, ambient: 0 });
    expect(spots).not.toEqual([]);
    for (const spot of spots)
      expect(spots.filter((other) => distance(spot, other) < 15)).toEqual([spot]);
  }
});

test('a column walks out empty-handed, and turns home with its loot', () => {
  const sandbox = createSandbox();
  const { game } = sandbox;
  const [home, camp] = [game.world.map.home, nearest(sandbox, 'camp')];
  const column = () => marchColumn(game.world.marches()[0], home, game.moment.getState().now);
  const march = send(sandbox, camp.id, 20);
  expect(column()).toMatchObject({ to: pointOf(camp), share: 0, hasLoot: false });
  waitForMarch(sandbox, march, 'back');
  expect(column()).toMatchObject({ to: pointOf(home), share: 0, hasLoot: true });
});

test('a busy map paints only pictures that its atlas has, at real spots', () => {
  const sandbox = createSandbox();
  for (const step of [withAlly, raidAnnounced, campBeaten]) step(sandbox);
  const { world: busy, moment } = sandbox.game;
  const { sprites, names } = placeSheetOf(busy.map);
  const { home } = busy.map;
  const { now } = moment.getState();
  const strokes = [];
  const pen = { sprite: (name, at) => strokes.push({ name, ...at }), group: (_, paint) => paint() };
  const frame = { view: MAP_BOUNDS, ambient: 1 };
  paintPlaces(pen, { places: [home, ...busy.targets()], names, selected: 'castle' }, frame);
  paintPointer(pen, home, frame);
  paintClash(pen, home, 0.5);
  const columns = [
    marchColumn(busy.marches()[0], home, now + 20_000),
    raidColumn(busy.raid(), home, now),
  ];
  for (const column of columns) {
    paintTrail(pen, column, frame);
    paintColumn(pen, column, frame);
  }
  const painted = strokes.map(({ name }) => name);
  expect(painted).toEqual(
    expect.arrayContaining(['allyBanner', 'selection', 'zmeyFire', 'loot', 'raidStep']),
  );
  expect(painted.filter((name) => !(name in sprites))).toEqual([]);
  expect(strokes.flatMap(Object.values).filter(Number.isNaN)).toEqual([]);
});
