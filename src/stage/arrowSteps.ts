import type { Point } from '@/core/geometry';

/** The way that each arrow key leads from one hotspot to the next. */
export const ARROW_STEPS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
