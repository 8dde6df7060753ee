import { type Cue, cueOf } from '@/features/fishing/rules/cast/cue';
import type { Cast } from '@/features/fishing/rules/cast/state';

export const REACTION = 250;

/** What a bot has to go by: the screen as it was a reaction ago, and its own finger. */
export interface Glance {
  readonly seen: Cast;
  readonly holding: boolean;
  readonly time: number;
}

/** Whether to hold, during a fight. */
export type Hands = (glance: Glance) => boolean;

const LET_GO_AT: readonly Cue[] = ['strain', 'tell', 'run', 'dive', 'leap'];
const EASE_OFF_AT = 0.7;
const TAKE_UP_AT = 0.5;
const TAP = 75;

/** Does what the screen says, and eases off as the needle nears the red. */
export const attentive: Hands = ({ seen, holding }) =>
  !LET_GO_AT.includes(cueOf(seen)) &&
  (seen.fight?.tension ?? 0) < (holding ? EASE_OFF_AT : TAKE_UP_AT);

export const alwaysHolding: Hands = () => true;

export const tapping: Hands = ({ time }) => time % (2 * TAP) < TAP;
