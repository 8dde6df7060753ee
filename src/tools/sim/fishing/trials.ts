import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { SECOND } from '@/core/time/units';
import { STEPS_PER_SECOND } from '@/features/fishing/content/casting';
import { type Conditions, conditionsOf } from '@/features/fishing/rules/cast/conditions';
import { drawFish } from '@/features/fishing/rules/cast/draw';
import { type CastAction, reduceCast } from '@/features/fishing/rules/cast/reducer';
import { type Cast, IDLE_CAST } from '@/features/fishing/rules/cast/state';
import type { Fish } from '@/features/fishing/rules/fish';
import type { FishingState } from '@/features/fishing/rules/state';
import { shareOf } from '../statistics';
import { attentive, type Hands } from './hands';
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

/** With a fish in the diary, since the very first one comes and fights more kindly. */
const pastTheLesson = (state: FishingState): Conditions =>
  conditionsOf({ ...state, diary: { roach: { bestKg: 0.1, variants: { plain: 1 } } } });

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
  const conditions = { ...pastTheLesson(state), sureBite: true };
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

/** The fish that would come to so many full casts. */
export function drawMany(state: FishingState, count: number): Fish[] {
  const conditions = pastTheLesson(state);
  const random = seededRandom(state.seed, 'draws');
  return range(count).map(() => drawFish(conditions, 1, random));
}

/** Milliseconds from the first press until a fish comes, for so many casts. */
export const waitMany = (state: FishingState, count: number): number[] =>
  range(count).map((cast) => {
    const tackle = tackleIn({ ...pastTheLesson(state), seed: [state.seed, cast] });
    return playCast(tackle, { hands: attentive, givesUp: ({ visitor }) => visitor !== null })
      .duration;
  });

export const landRate = (outcomes: readonly Outcome[]): number =>
  shareOf(outcomes, ({ landed }) => landed);
