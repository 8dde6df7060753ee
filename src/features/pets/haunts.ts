import type { Point } from '@/core/geometry';
import type { PetId } from './content/pets';

/** Where in the town's picture each pet likes to be. */
export const HAUNT_OF = {
  silverHoof: 'hill',
  fox: 'bank',
  hen: 'yard',
  frog: 'lilies',
  firebird: 'treetop',
  horse: 'road',
} as const satisfies Record<PetId, string>;

export type Haunts = Readonly<
  Record<(typeof HAUNT_OF)[PetId], Point & { readonly flip?: boolean }>
>;

/** Of a pet's drawing in the town. It grows a little with each level. */
export const scaleAt = (level: number): number => 0.58 + level * 0.03;
