import { expect, test } from 'vitest';
import { createCamera } from '@/stage/camera/camera';
import { frameArena } from './framing';
import { poseToResume, poseToSave } from './savedPose';

const grid = { width: 10, height: 30 };
const [phone, desktop] = [
  { width: 344, height: 580 },
  { width: 2500, height: 1380 },
];

function opened(viewport, start) {
  const camera = createCamera((size) => frameArena(grid, size), start);
  camera.resize(viewport);
  return camera;
}

const reopened = (camera, viewport) =>
  opened(viewport, poseToResume(poseToSave(camera, grid))).store.getState();

test('an arena that was only panned on a phone fills a desktop', () => {
  const camera = opened(phone);
  camera.moveTo({ y: 900 });
  expect(reopened(camera, desktop)).toMatchObject({ y: 900, zoom: frameArena(grid, desktop).zoom });
});

test('a chosen zoom comes back', () => {
  const camera = opened(phone);
  camera.zoomBy(1.3, { x: 100, y: 100 });
  expect(reopened(camera, phone)).toEqual(camera.store.getState());
});
