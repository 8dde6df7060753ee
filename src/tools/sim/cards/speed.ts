import { SECOND } from '@/core/time/units';
import { MIDDLE_COLUMN } from '@/features/cards/rules/map/layout';
import type { CardsState } from '@/features/cards/rules/state';
import { cpuMilliseconds } from '../cpuMilliseconds';
import { startLegend, step } from './runs';

const PLAYS = 100_000;

function firstDuel(): CardsState {
  for (let attempt = 0; ; attempt++) {
    const state = step(startLegend('ilya', `duel${attempt}`), {
      type: 'enterRoom',
      column: MIDDLE_COLUMN,
    });
    const { stage } = state.run;
    if (stage.kind === 'fight' && stage.fight.fighters.length === 2) return state;
  }
}

/** The starter deck against one enemy, fight after fight, by the reducer that the store calls. */
export function cardPlaysPerSecond(): number {
  const start = firstDuel();
  const playMany = (): void => {
    let state = start;
    for (let plays = 0; plays < PLAYS; plays++) {
      const next = step(state, { type: 'play', slot: 0 });
      state = next.run.stage.kind === 'fight' && !next.run.stage.fight.outcome ? next : start;
    }
  };
  return Math.round((PLAYS * SECOND) / cpuMilliseconds(playMany));
}
