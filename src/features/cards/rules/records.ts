import { HARDEST } from '../content/difficulties';
import { codeOf } from './replay/code';
import { spoilsOf } from './run/spoils';
import type { Run } from './run/state';
import { type CardsState, KEPT_REPLAYS, MOST_KNOWN } from './state';

export function including(known: string[], ids: readonly (string | null)[]): string[] {
  const fresh = ids.filter((id) => id !== null).filter((id) => !known.includes(id));
  return fresh.length === 0 ? known : [...new Set([...known, ...fresh])].slice(0, MOST_KNOWN);
}

function metIn({ deck, relics, eventsMet, stage }: Run, met: CardsState['met']): CardsState['met'] {
  const cards = [...deck, ...('cards' in stage ? stage.cards : [])];
  const enemies = stage.kind === 'fight' ? stage.fight.fighters.slice(1) : [];
  return {
    cards: including(
      met.cards,
      cards.map((card) => card?.template ?? null),
    ),
    relics: including(met.relics, relics),
    enchantments: including(met.enchantments, stage.kind === 'enchanter' ? stage.offers : []),
    enemies: including(
      met.enemies,
      enemies.map(({ id }) => id),
    ),
    events: including(met.events, eventsMet),
  };
}

/** The state with this run in it, and with whatever the run has just added to the records. */
export function withRun(state: CardsState, run: Run): CardsState {
  const next = { ...state, run, met: metIn(run, state.met) };
  const code = codeOf(run);
  if (run.stage.kind !== 'over' || code === undefined) return next;

  const { hero, day, difficulty } = run.setup;
  const { runs, wins, mostLands, bestSpoils } = state.records;
  const isWon = run.stage.ending === 'won';
  const spoils = spoilsOf(run, run.stage.ending);
  const bestToday = state.daily?.day === day ? state.daily.spoils : 0;
  return {
    ...next,
    unlocked: Math.max(state.unlocked, isWon ? Math.min(HARDEST, difficulty + 1) : 0),
    records: {
      runs: { ...runs, [hero]: (runs[hero] ?? 0) + 1 },
      wins: { ...wins, [hero]: (wins[hero] ?? 0) + Number(isWon) },
      mostLands: { ...mostLands, [hero]: Math.max(mostLands[hero] ?? 0, run.tally.bosses) },
      bestSpoils: { ...bestSpoils, [hero]: Math.max(bestSpoils[hero] ?? 0, spoils) },
    },
    daily: day === null ? state.daily : { day, spoils: Math.max(bestToday, spoils) },
    replays: [code, ...state.replays].slice(0, KEPT_REPLAYS),
  };
}
