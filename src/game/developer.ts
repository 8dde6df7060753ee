import * as v from 'valibot';
import { createReducer } from '@/core/reducer';
import type { Refusal, Result } from '@/core/result';
import { createModel } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { Section } from '@/core/save/section';
import type { GameClock } from '@/core/time/gameClock';

const developerSchema = v.object({ touched: v.boolean() });

type DeveloperState = v.InferOutput<typeof developerSchema>;

const developerSection: Section<DeveloperState> = {
  name: 'developer',
  schema: developerSchema,
  migrations: [],
  fresh: () => ({ touched: false }),
};

const reduceDeveloper = createReducer<DeveloperState, { type: 'touch' }, never>({
  touch: (state) => void (state.touched = true),
});

export interface Developer {
  /** A save that the developer panel has touched posts no scores. */
  readonly hasTouchedSave: () => boolean;
  readonly skip: (duration: number) => void;
  /** Runs an action that no player could take, and marks the save. */
  readonly cheat: (work: () => Result<Refusal>) => void;
}

export function createDeveloper(runtime: Runtime, clock: GameClock): Developer {
  const model = createModel(runtime, developerSection, reduceDeveloper);
  const touch = (): Result<never> => model.dispatch({ type: 'touch' });
  return {
    hasTouchedSave: () => model.read().touched,
    skip: (duration) => {
      touch();
      clock.skip(duration);
      // Acting again catches up and saves the skip, even when nothing fell due in it.
      touch();
    },
    cheat: (work) =>
      void runtime.act(() => {
        touch();
        return work();
      }),
  };
}
