import type { Point } from '@/core/geometry';
import { useStage } from '../stage';
import type { Camera } from './camera';

/** Where a world point is in the window: the start of a reward's flight to its counter. */
export function useToWindow(camera: Camera): (world: Point) => Point {
  const { canvas } = useStage();
  return (world) => {
    const corner = canvas.getBoundingClientRect();
    const { x, y } = camera.toScreen(world);
    return { x: corner.x + x, y: corner.y + y };
  };
}
