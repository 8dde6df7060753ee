import type { Random } from '@/core/random';
import type { Conditions } from './conditions';
import type { CastEvent } from './state';

/** What a cast's rules have besides its state. */
export interface CastTurn {
  readonly conditions: Conditions;
  readonly random: Random;
  readonly emit: (event: CastEvent) => void;
}
