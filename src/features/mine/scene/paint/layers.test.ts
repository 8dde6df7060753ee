import { describe, expect, test } from 'vitest';
import { range } from '@/core/collections';
import { centreOf, contains } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { createSandbox } from '@/game/sandbox';
import { enterMine, goToArena, seasonOf, startDigging, waitUntilIdle } from '@/game/scenarios/mine';
import { createPen } from '@/stage/sprites/pen';
import { FLOATS_PER_VERTEX, Quads } from '@/stage/sprites/quads';
import { commonSheet } from '../../art/commonSheet';
import { lookSheets } from '../../art/lookSheets';
import { gridOf } from '../../rules/queries/ground';
import { happeningOf, SECONDS } from '../happenings';
import { areaOf, arenaBounds } from '../layout';
import { NO_MARKS } from '../marks';
import { paintPlace, paintPlay } from './layers';

const PHONE = { x: -24, y: -100, width: 688, height: 1500 };

function shotOf(sandbox, more = {}) {
  const season = seasonOf(sandbox);
  const { now } = sandbox.game.moment.getState();
  const frame = { seconds: 0, ambient: 0, now, view: PHONE, reducedMotion: false };
  return { ...frame, season, grid: gridOf(season.arena), marks: NO_MARKS, playing: [], ...more };
}

/** Paints with the real pen, and reads back what each quad shows and where. */
function painted(paint, sheet, shot) {
  const names = Object.keys(sheet);
  const uvOf = (index) => ({ x: index, y: 0, width: 0, height: 0 });
  const regions = new Map(
    names.map((name, index) => [name, { bounds: sheet[name].bounds, uv: uvOf(index) }]),
  );
  const quads = new Quads();
  const motion = paint(createPen({ regions, solid: uvOf(-1) }, quads), shot);
  const pictures = range(quads.count).map((quad) => {
    const floats = quads.data.subarray(quad * 4 * FLOATS_PER_VERTEX);
    const [x, y, index, , red] = floats;
    const [right, bottom] = floats.subarray(3 * FLOATS_PER_VERTEX);
    return { name: names[index] ?? 'box', x, y, width: right - x, height: bottom - y, red };
  });
  return { motion, pictures };
}

const play = (shot) => painted(paintPlay, commonSheet, shot);

const namesOn = (cell, shot) =>
  play(shot)
    .pictures.filter((picture) => contains(areaOf(cell), centreOf(picture)))
    .map(({ name }) => name);

function entered() {
  const sandbox = createSandbox();
  enterMine(sandbox);
  return sandbox;
}

test.each([
  ['down', 1],
  ['up', 3],
])('scenery fills a window far wider and taller than an arena dug %s', (direction, number) => {
  const sandbox = entered();
  goToArena(sandbox, number);
  const shot = shotOf(sandbox);
  expect(shot.grid.layout.direction).toBe(direction);
  const bounds = arenaBounds(shot.grid.layout);
  const view = { x: -1500, y: bounds.y - 300, width: 3640, height: bounds.height + 600 };
  const { pictures } = painted(paintPlace, lookSheets.foothill, { ...shot, view });
  const points = range(4000).map((index) => ({
    x: view.x + scatter(index) * view.width,
    y: view.y + (index / 4000) * view.height,
  }));
  expect(points.filter((point) => !pictures.some((picture) => contains(picture, point)))).toEqual(
    [],
  );
  const namesWhere = (isThere) => pictures.filter(isThere).map(({ name }) => name);
  expect(namesWhere(({ y, height }) => y + height < bounds.y)).toContain('cloud');
  expect(namesWhere((picture) => centreOf(picture).y > bounds.y + bounds.height)).toEqual(
    expect.arrayContaining(['earth', 'geode']),
  );
});

test('nothing far below the view is painted', () => {
  const view = { ...PHONE, height: 400 };
  const { pictures } = play(shotOf(entered(), { view }));
  expect(pictures.length).toBeGreaterThan(50);
  expect(Math.max(...pictures.map(({ y }) => y))).toBeLessThan(view.y + view.height + 200);
});

test('ore in reach is brighter than ore out of reach', () => {
  const sandbox = entered();
  const ore = startDigging(sandbox);
  const { pictures } = play(shotOf(sandbox));
  const clay = pictures.filter(({ name }) => name.endsWith(ore.kind));
  expect(clay.find((picture) => contains(areaOf(ore), centreOf(picture)))?.red).toBe(1);
  expect(clay.at(-1)?.red).toBeLessThan(0.8);
});

describe('a job', () => {
  test('cracks its ore as it goes', () => {
    const sandbox = entered();
    const ore = startDigging(sandbox);
    const [{ start, duration }] = seasonOf(sandbox).arena.jobs;
    const cracksAt = (share) =>
      namesOn(ore, shotOf(sandbox, { now: start + share * duration })).find((name) =>
        name.startsWith('cracks'),
      );
    expect([0, 0.3, 0.6, 1].map(cracksAt)).toEqual([undefined, 'cracks:1', 'cracks:2', 'cracks:3']);
  });

  test('ends with the ore crumbling, and leaves a drop that invites a tap', () => {
    const sandbox = entered();
    const ore = startDigging(sandbox);
    const { grid } = shotOf(sandbox);
    let effect;
    sandbox.game.mine.events.on('oreCleared', (event) => (effect = happeningOf(event, grid)));
    waitUntilIdle(sandbox);
    const crumbling = shotOf(sandbox, {
      playing: [{ effect, age: 0.1, share: 0.1 / SECONDS.clearing }],
    });
    const showsOre = (shot) => namesOn(ore, shot).some((name) => name.endsWith(ore.kind));

    expect([showsOre(crumbling), play(crumbling).motion]).toEqual([true, 'busy']);
    expect([showsOre(shotOf(sandbox)), play(shotOf(sandbox)).motion]).toEqual([false, 'ambient']);
    expect(namesOn(ore, shotOf(sandbox))).toEqual(
      expect.arrayContaining(['halo', expect.stringMatching(/^drop:/)]),
    );
  });
});
