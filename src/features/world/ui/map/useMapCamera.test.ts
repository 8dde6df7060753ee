import { expect, test } from 'vitest';
import { generateMap } from '../../rules/map/generate';
import { areaOf } from '../../scene/layout';
import { BARS } from './showing';
import { createMapCamera } from './useMapCamera';

test.each([
  [540, 256],
  [816, 326],
  [292, 504],
  [1240, 640],
])('a map of %i×%i that opens on the castle shows it whole between the bars', (width, height) => {
  for (const seed of ['one', 'two', 'three']) {
    const { home, castle } = generateMap(seed);
    const camera = createMapCamera(home, castle);
    camera.resize({ width, height });
    const area = areaOf(castle);
    const top = camera.toScreen(area);
    const bottom = camera.toScreen({ x: area.x + area.width, y: area.y + area.height });
    expect(Math.round(top.y)).toBeGreaterThanOrEqual(BARS.top);
    expect(bottom.y).toBeLessThanOrEqual(height - BARS.bottom);
    expect([top.x >= 0, bottom.x <= width]).toEqual([true, true]);
  }
});
