import { hashText } from '@/core/hash';
import type { Point } from '@/core/geometry';

/** A share from 0 to 1 that is always the same for one place and purpose. */
export function shareAt({ x, y }: Point, purpose: string): number {
  const mixed = Math.sin(x * 12.9898 + y * 78.233 + (hashText(purpose) % 1000)) * 43758.5453;
  return mixed - Math.floor(mixed);
}

export const pickAt = <Item>(
  items: readonly [Item, ...Item[]],
  place: Point,
  purpose: string,
): Item => items[Math.floor(shareAt(place, purpose) * items.length)] ?? items[0];
