import type { Drawing } from '@/art/kit';
import { sunWheel } from '@/art/ornament/wheel';
import type { Place } from '../rules/map/places';

interface Likeness {
  readonly kind: Place['kind'];
  readonly id?: string;
  readonly level?: number;
  readonly resource?: string;
}

export const targetPicture = (_mark: Likeness, _isBroken = false): Drawing => sunWheel;
