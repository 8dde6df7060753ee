import { randomFrom } from '@/core/random';
import type { Change } from '@/core/reducer';
import { refuse, type Result, succeed } from '@/core/result';
import { including, withRun } from './records';
import { replacing } from './replacing';
import { NOT_NOW, type RunAction, type RunEvent, type RunRefusal } from './run/actions';
import { beginRun, type RunOptions, setupOf } from './run/begin';
import { findableCards } from './run/offers';
import { isFightAction, reduceRun } from './run/reducer';
import type { CardsState, PlaybackSpeed } from './state';

export type CardsAction =
  | RunAction
  | ({ readonly type: 'startRun' } & RunOptions)
  /** Puts away the summary of a run that is over. */
  | { readonly type: 'closeRun' }
  | { readonly type: 'learnLesson'; readonly lesson: string }
  | { readonly type: 'setPlaybackSpeed'; readonly speed: PlaybackSpeed };

export type CardsEvent = RunEvent;

export type CardsRefusal =
  RunRefusal | { readonly code: 'runUnderWay' | 'difficultyLocked' | 'noCopy' };

type Outcome = Result<CardsRefusal, Change<CardsState, CardsEvent>>;

const SEED_RADIX = 36;
const SEED_LENGTH = 6;

const quietly = (state: CardsState): Outcome => succeed({ state, events: [] });

function startRun(state: CardsState, options: RunOptions): Outcome {
  const { hero, difficulty = 0, bonuses } = options;
  if (state.run && state.run.stage.kind !== 'over') return refuse({ code: 'runUnderWay' });
  if (difficulty > state.unlocked) return refuse({ code: 'difficultyLocked' });
  if (bonuses?.extraCard && !findableCards(hero).includes(bonuses.extraCard))
    return refuse({ code: 'unfitCard' });
  const seedRandom = [...state.seedRandom];
  const drawn = randomFrom(seedRandom).integer(
    SEED_RADIX ** (SEED_LENGTH - 1),
    SEED_RADIX ** SEED_LENGTH - 1,
  );
  const run = beginRun(setupOf({ ...options, seed: options.seed ?? drawn.toString(SEED_RADIX) }));
  return succeed({
    state: withRun({ ...state, seedRandom }, run),
    events: [{ type: 'landEntered', land: 'thicket' }],
  });
}

function goOn(state: CardsState, action: RunAction): Outcome {
  if (!state.run) return refuse(NOT_NOW);
  const result = reduceRun(state.run, action);
  if (!result.ok) return result;
  const { state: run, events } = result.value;
  return succeed({
    state: isFightAction(action) ? replacing(state, { run }) : withRun(state, run),
    events,
  });
}

export function reduceCards(state: CardsState, action: CardsAction): Outcome {
  switch (action.type) {
    case 'startRun':
      return startRun(state, action);
    case 'closeRun':
      return state.run?.stage.kind === 'over' ? quietly({ ...state, run: null }) : refuse(NOT_NOW);
    case 'learnLesson':
      return quietly({
        ...state,
        lessonsLearned: including(state.lessonsLearned, [action.lesson]),
      });
    case 'setPlaybackSpeed':
      return quietly({ ...state, playbackSpeed: action.speed });
    default:
      return goOn(state, action);
  }
}
