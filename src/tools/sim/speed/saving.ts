import { range } from '@/core/collections';
import type { Result } from '@/core/result';
import type { Game } from '@/game/createGame';
import { createSandbox } from '@/game/sandbox';
import { busyKingdom } from '@/game/scenarios/busyKingdom';
import { must } from '@/game/scenarios/realm';
import { cpuMilliseconds, median } from '../report';

const TRIES = 31;

/** A write checks only the sections that have changed, so each of these changes a large one. */
const ACTIONS: readonly ((game: Game, turn: number) => Result)[] = [
  ({ world }, turn) => world.dispatch({ type: 'setLent', soldiers: turn % 2 }),
  ({ cards }, turn) =>
    cards.dispatch({ type: 'setPlaybackSpeed', speed: turn % 2 ? 'instant' : 'fast' }),
  ({ fishing }) => fishing.dispatch({ type: 'grantCoins', coins: 1 }),
  ({ mine }) => mine.earnCoins(1),
];

/** The slowest of some small actions, with the checking and the writing that follow it. */
export function savingCost(seed: string): { saveMs: number; saveBytes: number } {
  const finished = createSandbox({ seed });
  busyKingdom(finished);
  const { game } = finished;
  const times = ACTIONS.map((act) =>
    median(range(TRIES).map((turn) => cpuMilliseconds(() => must(act(game, turn))))),
  );
  return { saveMs: Math.max(...times), saveBytes: Buffer.byteLength(game.save.print()) };
}
