import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { Deed } from './content/errands';
import { type PlayerAction, reduceTale, type TaleEvent, type TaleRefusal } from './rules/reducer';
import { taleSection, type TaleState } from './rules/state';
import { nextStep, type NextStep, type ObstacleTo, openSteps, type Step } from './rules/steps';
import { type Task, tasksOn } from './rules/tasks';

interface TaleNeeds {
  readonly obstacleTo: ObstacleTo;
}

export interface Tale extends Model<TaleState, PlayerAction, TaleEvent, TaleRefusal>, TaleNeeds {
  /** The one step to suggest now. There is none once every step is claimed or passed over. */
  readonly next: () => NextStep | undefined;
  /** The next step, unless the player has set the tale aside. */
  readonly pointedAt: () => NextStep | undefined;
  /** Those of the chapters reached so far. */
  readonly steps: () => Step[];
  readonly tasks: () => Task[];
  /** For `game/`: a deed that adds up, one that is a record, and a counter's first change. */
  readonly count: (deed: Deed, times?: number) => void;
  readonly reach: (deed: Deed, level: number) => void;
  readonly showCounter: (counter: string) => void;
}

export function createTale(runtime: Runtime, { obstacleTo }: TaleNeeds): Tale {
  const model = createModel(runtime, taleSection, reduceTale);
  const { read, dispatch } = model;
  const { today } = runtime;
  const next = (): NextStep | undefined => nextStep(read(), obstacleTo);

  return {
    ...model,
    ...createActions(runtime, (action: PlayerAction) => dispatch({ ...action, today: today() })),
    obstacleTo,
    next,
    pointedAt: () => (read().isSetAside ? undefined : next()),
    steps: () => openSteps(read()),
    tasks: () => tasksOn(read(), today()),
    count: (deed, times = 1) => dispatch({ type: 'count', deed, times, today: today() }),
    reach: (deed, level) => dispatch({ type: 'reach', deed, level, today: today() }),
    showCounter: (counter) => dispatch({ type: 'showCounter', counter, today: today() }),
  };
}
