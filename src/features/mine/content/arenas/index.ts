import type { ArenaMap } from '../looks';
import { copperHill } from './copperHill';
import { foothill } from './foothill';
import { frostCave } from './frostCave';
import { malachiteHall } from './malachiteHall';
import { serpentLair } from './serpentLair';
import { skyPeak } from './skyPeak';

/** In the order they are dug. The generator makes the rest. */
export const DESIGNED_ARENAS: readonly ArenaMap[] = [
  foothill,
  copperHill,
  malachiteHall,
  frostCave,
  serpentLair,
  skyPeak,
];
