import { range } from '@/core/collections';
import { must, type Result } from '@/core/result';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { createManualClock } from '@/core/time/deviceClock';
import type { Game } from '@/game/createGame';
import { createSandbox } from '@/game/sandbox';
import { readFixture } from '../../saves/fixtures';
import { cpuMilliseconds } from '../cpuMilliseconds';
import { median } from '../statistics';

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
export function savingCost(): { saveMs: number; saveBytes: number } {
  const finished = readFixture('finished');
  const storage = createMemoryStorage();
  storage.write(SAVE_KEY, finished);
  const { savedAt } = JSON.parse(finished) as { savedAt: number };
  const { game } = createSandbox({ storage, clock: createManualClock(savedAt) });
  const times = ACTIONS.map((act) =>
    median(range(TRIES).map((turn) => cpuMilliseconds(() => must(act(game, turn))))),
  );
  return { saveMs: Math.max(...times), saveBytes: Buffer.byteLength(game.save.print()) };
}
