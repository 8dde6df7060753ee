import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCamera, showAll } from './camera';

const bounds = { x: 0, y: 0, width: 1000, height: 4000 };

function measuredCamera(start, framing = {}) {
  const camera = createCamera(
    () => ({ bounds, zoom: 1, minZoom: 0.5, maxZoom: 2, ...framing }),
    start,
  );
  camera.resize({ width: 400, height: 800 });
  return camera;
}

test('it starts where it was asked to, once the screen is measured', () => {
  const camera = measuredCamera({ x: 300, y: 2000, zoom: 2 });
  expect(camera.view()).toEqual({ x: 200, y: 1800, width: 200, height: 400 });
});

test('no drag or zoom takes the view outside the bounds', () => {
  const pixels = fc.integer({ min: -9000, max: 9000 });
  const move = fc.record({ x: pixels, y: pixels, factor: fc.constantFrom(0.1, 0.7, 1, 1.3, 9) });
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      const camera = measuredCamera();
      for (const { factor, ...shift } of moves) {
        camera.panBy(shift);
        camera.zoomBy(factor, shift);
        const { x, y, width, height } = camera.view();
        expect(Math.min(x, y, 1000 - x - width, 4000 - y - height)).toBeGreaterThan(-1e-6);
      }
    }),
    { seed: 1 },
  );
});

test('a drag back from an edge moves at once, however far past it the last one went', () => {
  const camera = measuredCamera();
  camera.panBy({ x: 0, y: 9000 });
  camera.panBy({ x: 0, y: -10 });
  expect(camera.view().y).toBe(10);
});

test('zooming keeps the point under the fingers in place', () => {
  const camera = measuredCamera();
  const fingers = { x: 100, y: 200 };
  const held = camera.toWorld(fingers);
  camera.zoomBy(1.6, fingers);
  expect(camera.toScreen(held)).toEqual({ x: expect.closeTo(100), y: expect.closeTo(200) });
});

test('a chosen zoom grows with the window, and comes back with it', () => {
  const frame = ({ width }) => ({ bounds, zoom: width / 400, minZoom: 0.5, maxZoom: 9 });
  const camera = createCamera(frame, { zoom: 1.5 });
  const zooms = [400, 800, 400].map((width) => {
    camera.resize({ width, height: 800 });
    return camera.store.getState().zoom;
  });
  expect(zooms).toEqual([1.5, 3, 1.5]);
});

test('insets let the edge of the world come out from under the controls', () => {
  const camera = measuredCamera({ y: 0 }, { insets: { top: 60, bottom: 0 } });
  expect(camera.toScreen({ x: 0, y: 0 }).y).toBe(60);
});

test('a picture is shown whole and centred', () => {
  const camera = measuredCamera({}, showAll(bounds, { width: 400, height: 800 }));
  expect(camera.view()).toEqual({ x: -500, y: 0, width: 2000, height: 4000 });
});
