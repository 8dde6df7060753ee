import { randomFrom, seedStream } from '@/core/random';
import type { Change } from '@/core/reducer';
import { CASTING, STEP } from '../../content/casting';
import type { Conditions } from './conditions';
import { startFight } from './moves';
import { enter, lose, PHASE_STEPS, putAway } from './phases';
import { canRecall, type Cast, type CastEvent } from './state';
import type { CastTurn } from './turn';

/** `interrupt` is a pause, a panel, a hidden tab or a cancelled touch. */
export type CastInput = 'press' | 'release' | 'interrupt' | 'recall';

export type CastAction =
  { readonly type: CastInput } | { readonly type: 'step'; readonly count: number };

function press(cast: Cast, turn: CastTurn): void {
  if (cast.holding) return;
  const { phase, age, visitor, fight } = cast;
  cast.holding = true;
  if (phase === 'idle' || (phase === 'lost' && age >= CASTING.lostAtLeast)) {
    putAway(cast);
    Object.assign(cast, { phase: 'charge', power: CASTING.leastPower, loss: null });
    turn.emit({ type: 'charging' });
  } else if (phase === 'approach' && age >= CASTING.stillFar) {
    lose(cast, 'early', turn);
  } else if (phase === 'bite' && visitor) {
    enter(cast, 'reel');
    cast.fight = startFight(visitor.fish, cast.power, turn);
    turn.emit({ type: 'hooked' });
  } else if (phase === 'reel' && fight) {
    fight.frozen = false;
  } else if (canRecall(cast)) {
    turn.emit({ type: 'twitched' });
  }
}

function release(cast: Cast, { conditions, emit }: CastTurn): void {
  cast.holding = false;
  if (cast.phase !== 'charge') return;
  enter(cast, 'cast');
  cast.random = seedStream('cast', ...conditions.seed);
  emit({ type: 'thrown' });
}

/** Puts the cast where coming back to it needs no quick reaction. */
function interrupt(cast: Cast): void {
  cast.holding = false;
  if (cast.phase === 'charge') putAway(cast);
  if (cast.phase === 'approach' || cast.phase === 'bite') enter(cast, 'approach');
  if (cast.phase === 'reel' && cast.fight) {
    Object.assign(cast.fight, { frozen: true, strain: 0, slack: 0 });
  }
}

function recall(cast: Cast, { emit }: CastTurn): void {
  if (!canRecall(cast)) return;
  putAway(cast);
  emit({ type: 'recalled' });
}

const INPUTS = { press, release, interrupt, recall } as const;

/** It runs 120 times a second, so it copies its state once and changes the copy, without immer. */
export function reduceCast(
  before: Cast,
  action: CastAction,
  conditions: Conditions,
): Change<Cast, CastEvent> {
  const cast = {
    ...before,
    fight: before.fight && { ...before.fight },
    random: [...before.random],
  };
  const events: CastEvent[] = [];
  const turn: CastTurn = {
    conditions,
    // Few steps draw anything, so the generator is made only when one does.
    get random() {
      return randomFrom(cast.random);
    },
    emit: (event) => void events.push(event),
  };
  if (action.type === 'step') {
    for (let step = 0; step < action.count; step++) {
      cast.age += STEP;
      PHASE_STEPS[cast.phase](cast, turn);
    }
  } else {
    INPUTS[action.type](cast, turn);
  }
  return { state: cast, events };
}
