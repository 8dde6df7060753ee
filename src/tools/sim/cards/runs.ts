import { must } from '@/core/result';
import type { HeroId } from '@/features/cards/content/ids';
import type { Bot } from '@/features/cards/rules/bot/bots';
import { type CardsAction, reduceCards } from '@/features/cards/rules/reducer';
import type { Run } from '@/features/cards/rules/run/state';
import { cardsSection, type CardsState } from '@/features/cards/rules/state';

/** A fight that lasts this long is taken never to end. */
export const ENDLESS_SECONDS = 600;

export interface RunStory {
  readonly bosses: number;
  readonly longestFight: number;
  /** Cards in rewards, once for each time. */
  readonly offered: readonly string[];
  readonly picked: readonly string[];
  /** The deck's cards on meeting the first boss: later ones say more about survival than worth. */
  readonly carried: readonly string[];
}

const hasRun = (state: CardsState): state is CardsState & { run: Run } => state.run !== null;

export function step(state: CardsState, action: CardsAction): CardsState & { run: Run } {
  const next = must(reduceCards(state, action), action.type).state;
  if (!hasRun(next)) throw new Error(`${action.type} left no run`);
  return next;
}

export const startLegend = (hero: HeroId, seed: string): CardsState & { run: Run } =>
  step(cardsSection.fresh({ seed, now: 0 }), { type: 'startRun', hero, mode: 'legend', seed });

/** Plays through the store's reducer, and so leaves out only the saving. */
export function playLegend(hero: HeroId, seed: string, bot: Bot): RunStory {
  let state = startLegend(hero, seed);
  let longestFight = 0;
  let carried: string[] = [];
  const offered: string[] = [];
  const picked: string[] = [];
  while (state.run.stage.kind !== 'over' && longestFight < ENDLESS_SECONDS) {
    const { stage, land, deck } = state.run;
    const action = bot(state.run);
    if (stage.kind === 'fight') {
      longestFight = Math.max(longestFight, stage.fight.second);
      if (stage.rank === 'boss' && land === 0) carried = deck.map(({ template }) => template);
    }
    if (stage.kind === 'reward') {
      const cards = stage.cards.map(({ template }) => template);
      offered.push(...cards);
      if (action.type === 'takeCard') picked.push(...cards.slice(action.index, action.index + 1));
    }
    state = step(state, action);
  }
  return { bosses: state.run.tally.bosses, longestFight, offered, picked, carried };
}
