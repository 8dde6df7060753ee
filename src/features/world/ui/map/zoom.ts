import type { Camera } from '@/stage';

const STEP = 1.35;

export function zoom(camera: Camera, way: 'in' | 'out'): void {
  const { width, height } = camera.store.getState().viewport;
  camera.zoomBy(way === 'in' ? STEP : 1 / STEP, { x: width / 2, y: height / 2 });
}
