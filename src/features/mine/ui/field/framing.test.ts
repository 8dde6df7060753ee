import { expect, test } from 'vitest';
import { createCamera } from '@/stage/camera/camera';
import { GROUND } from '../../art/measures';
import { areaOf, CELL } from '../../scene/layout';
import {
  clearOfPanel,
  firstSight,
  frameArena,
  lastRowSight,
  pastWorker,
  towardFront,
} from './framing';

/** The bottom right corner of the last cell on the screen, once its ore has been tapped. */
function cornerAfterTap(width, height, clearsTools = false) {
  const camera = createCamera((viewport) => frameArena({ width: 10, height: 30 }, viewport));
  const ore = areaOf({ x: 9, y: 29 });
  camera.resize({ width, height });
  camera.moveTo(clearOfPanel(camera, ore, clearsTools));
  return camera.toScreen({ x: ore.x + ore.width, y: ore.y + ore.height });
}

test.each([
  [320, 568, 235],
  [390, 844, 440],
  [768, 1024, 620],
])('at %i×%i, ore in the bottom row is brought above its panel', (width, height, panelTop) => {
  expect(cornerAfterTap(width, height).y).toBeLessThan(panelTop);
});

test.each([
  [292, 510, 140],
  [332, 582, 170],
])('at %i×%i, it is also clear of the tools above the panel', (width, height, toolsTop) => {
  expect(cornerAfterTap(width, height, true).y).toBeLessThan(toolsTop);
});

test.each([
  [844, 390],
  [1024, 768],
  [1280, 720],
])('at %i×%i, ore in the last column is brought beside its panel', (width, height) => {
  expect(width - cornerAfterTap(width, height).x).toBeGreaterThan(22 * 16);
});

test.each([
  [320, 568],
  [568, 320],
  [1280, 720],
])('at %i×%i, ore chosen far above or below the screen comes into view', (width, height) => {
  for (const row of [5, 55]) {
    const camera = createCamera((viewport) => frameArena({ width: 10, height: 60 }, viewport));
    const ore = areaOf({ x: 5, y: row });
    camera.resize({ width, height });
    camera.moveTo(clearOfPanel(camera, ore, false));
    expect(camera.toScreen(ore).y).toBeGreaterThan(70);
    expect(camera.toScreen(ore).y).toBeLessThan(height / 2);
  }
});

test.each([
  [540, 262],
  [1252, 662],
])(
  'at %i×%i, ore half off the top or the bottom is brought in below the counters',
  (width, height) => {
    for (const edge of [0, height]) {
      const camera = createCamera((viewport) => frameArena({ width: 10, height: 60 }, viewport));
      const ore = areaOf({ x: 0, y: 30 });
      camera.resize({ width, height });
      const { zoom } = camera.store.getState();
      camera.moveTo({ x: 0, y: ore.y + CELL / 2 + (height / 2 - edge) / zoom });
      camera.moveTo(clearOfPanel(camera, ore, false));
      expect(Math.round(camera.toScreen(ore).y)).toBeGreaterThanOrEqual(70);
      expect(Math.round(camera.toScreen(ore).y + CELL * zoom)).toBeLessThanOrEqual(height);
    }
  },
);

test.each([
  [540, 262, 350],
  [816, 332, 420],
])('at %i×%i, it is also clear of the tools beside the panel', (width, height, covered) => {
  expect(width - cornerAfterTap(width, height).x).toBeGreaterThan(covered);
});

test.each([
  [320, 568],
  [390, 844],
  [568, 320],
])('at %i×%i, a cell fits a fingertip, and tapped ore comes into view', (width, height) => {
  const { zoom } = frameArena({ width: 10, height: 30 }, { width, height });
  expect(zoom * CELL).toBeGreaterThanOrEqual(44);
  expect(cornerAfterTap(width, height).x).toBeLessThanOrEqual(width);
});

test.each([
  [552, 268, 84],
  [724, 308, 140],
  [824, 338, 140],
])('at %i×%i, the crew has room beside the last column', (width, height, crew) => {
  const grid = { width: 10, height: 30 };
  const camera = createCamera((viewport) => frameArena(grid, viewport), { x: 5 * CELL });
  camera.resize({ width, height });
  expect(camera.toScreen({ x: 0, y: 0 }).x).toBeGreaterThanOrEqual(0);
  expect(width - camera.toScreen({ x: 10 * CELL, y: 0 }).x).toBeGreaterThanOrEqual(crew);
});

test.each([
  ['down', 4],
  ['up', -4],
])('a worker digging %s is shown with the ore four rows before him', (direction, rows) => {
  const camera = createCamera((viewport) => frameArena({ width: 10, height: 30 }, viewport));
  camera.resize({ width: 344, height: 580 });
  camera.moveTo(pastWorker({ direction }, { x: 4, y: 15 }, camera.view()));
  const middleOf = (row) => camera.toScreen({ x: 0, y: (row + 0.5) * CELL }).y;
  for (const row of [15, 15 + rows]) {
    expect(middleOf(row)).toBeGreaterThan(130);
    expect(middleOf(row)).toBeLessThan(400);
  }
});

test.each([
  [320, 568, 100],
  [390, 844, 100],
  [568, 320, 0],
  [1280, 720, 0],
  [2560, 1440, 0],
])('at %i×%i, an arena dug upward opens on its hut and its ore', (width, height, crewBar) => {
  const layout = { width: 10, height: 30, direction: 'up', start: { x: 4, y: 29 } };
  const start = firstSight(layout, { width, height });
  const camera = createCamera((viewport) => frameArena(layout, viewport), start);
  const viewport = { width: width - 28, height: height - 58 };
  camera.resize(viewport);
  const doorstep = camera.toScreen({ x: 0, y: 30 * CELL + GROUND.grotto }).y;
  expect(viewport.height - crewBar - doorstep).toBeGreaterThan(0);
  expect(viewport.height - crewBar - doorstep).toBeLessThan(30);
  expect(camera.toScreen({ x: 0, y: 27.5 * CELL }).y).toBeGreaterThan(44);
});

test('after an absence the camera seeks the furthest worker, unless he is in plain sight', () => {
  const layout = { direction: 'down', height: 30 };
  const view = { x: 0, y: 0, width: 10 * CELL, height: 10 * CELL };
  const seek = (...rows) =>
    towardFront(
      layout,
      rows.map((y) => ({ cell: { x: 4, y } })),
      view,
    );
  expect(seek(0, 5)).toBeUndefined();
  expect(seek(5, 20)).toEqual(pastWorker(layout, { x: 4, y: 20 }, view));
  expect(seek(5, 9)).toEqual(pastWorker(layout, { x: 4, y: 9 }, view));
});

test('zoomed out, a phone shows half of the longest arena', () => {
  const { minZoom } = frameArena({ width: 10, height: 60 }, { width: 344, height: 580 });
  expect(580 / (minZoom * CELL)).toBeCloseTo(30);
});

test.each([
  ['down', 59],
  ['up', 0],
])('the last row of an arena dug %s is shown clear of the controls', (direction, row) => {
  const layout = { width: 10, height: 60, direction };
  const camera = createCamera((viewport) => frameArena(layout, viewport));
  camera.resize({ width: 344, height: 580 });
  camera.moveTo(lastRowSight(layout));
  const { y } = camera.toScreen({ x: 0, y: (row + 0.5) * CELL });
  expect(y).toBeGreaterThan(130);
  expect(y).toBeLessThan(400);
});
