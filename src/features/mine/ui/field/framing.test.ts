import { expect, test } from 'vitest';
import { createCamera } from '@/stage/camera/camera';
import { areaOf } from '../../scene/layout';
import { clearOfPanel, frameArena } from './framing';

test.each([
  [320, 568],
  [390, 844],
  [768, 1024],
])('at %i×%i, ore in the bottom row is brought above its panel', (width, height) => {
  const camera = createCamera((viewport) => frameArena({ width: 10, height: 30 }, viewport));
  const ore = areaOf({ x: 4, y: 29 });
  camera.resize({ width, height });
  camera.moveTo(clearOfPanel(camera.view(), ore));
  expect(camera.toScreen({ x: 0, y: ore.y + ore.height }).y).toBeLessThan(height / 2);
});
