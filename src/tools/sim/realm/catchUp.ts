import { range } from '@/core/collections';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { createManualClock } from '@/core/time/deviceClock';
import { createSandbox } from '@/game/sandbox';
import { busyRealm } from '@/game/scenarios/busyRealm';
import { cpuMilliseconds } from '../cpuMilliseconds';

const TRIES = 15;

/** The processor time, in milliseconds, of opening a busy game's save after each absence. */
export function openingTimes(
  seed: string,
  absences: readonly number[],
  makeBusy = busyRealm,
): number[][] {
  const sandbox = createSandbox({ seed });
  makeBusy(sandbox);
  const save = sandbox.game.save.print();

  function open(absence: number): number {
    const storage = createMemoryStorage();
    storage.write(SAVE_KEY, save);
    const clock = createManualClock(sandbox.clock.now() + absence);
    return cpuMilliseconds(() => createSandbox({ clock, storage }));
  }

  // In turns, so that no absence has the engine's warming up to itself.
  const rounds = range(TRIES).map(() => absences.map(open));
  return absences.map((_, index) => rounds.flatMap((round) => round[index] ?? []));
}
