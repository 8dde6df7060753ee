import { sum } from '@/core/collections';
import { SECOND } from '@/core/time/units';
import { STEPS_PER_SECOND } from '@/features/fishing/content/casting';
import { type Conditions, conditionsOf } from '@/features/fishing/rules/cast/conditions';
import { type CastAction, reduceCast } from '@/features/fishing/rules/cast/reducer';
import { type Cast, IDLE_CAST } from '@/features/fishing/rules/cast/state';
import type { Fish } from '@/features/fishing/rules/fish';
import type { FishingState } from '@/features/fishing/rules/state';
import type { Hands } from './hands';
import { type Outcome, playCast, type Tackle } from './playCast';

/** The cast's own reducer with nothing saved, so that no achievement earned changes the gear. */
function tackleIn(conditions: Conditions): Tackle {
  let cast: Cast = IDLE_CAST;
  const apply = (action: CastAction): void =>
    void (cast = reduceCast(cast, action, conditions).state);
  return {
    look: () => cast,
    input: (type) => apply({ type }),
    advance: (duration) => apply({ type: 'step', count: (duration * STEPS_PER_SECOND) / SECOND }),
  };
}

interface Trial {
  readonly hands: Hands;
  readonly runs: number;
  readonly wants?: (fish: Fish) => boolean;
}

/** Casts until `runs` wanted fish have been fought, recalling the line from all others. */
export function fightMany(
  state: FishingState,
  { hands, runs, wants = () => true }: Trial,
): Outcome[] {
  const conditions = { ...conditionsOf(state), isLesson: false };
  const givesUp = ({ visitor }: Cast): boolean => visitor !== null && !wants(visitor.fish);
  const outcomes: Outcome[] = [];
  for (let cast = 0; outcomes.length < runs; cast++) {
    const outcome = playCast(tackleIn({ ...conditions, seed: [state.seed, cast] }), {
      hands,
      givesUp,
    });
    if (outcome.fightSeconds > 0) outcomes.push(outcome);
  }
  return outcomes;
}

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export const landRate = (outcomes: readonly Outcome[]): number =>
  mean(outcomes.map(({ landed }) => Number(landed)));
