import type { ArenaMap } from '../looks';
import { foothill } from './foothill';

/** In the order they are dug. The generator makes the rest. */
export const DESIGNED_ARENAS: readonly ArenaMap[] = [foothill];
