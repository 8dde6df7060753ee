import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { DESIGNED_ARENAS } from '@/features/mine/content/arenas';
import { SEASON } from '@/features/mine/content/balance';
import type { MineEvent } from '@/features/mine/rules/events';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { enterMine } from '@/game/scenarios/mine';
import { planBeforeLeaving, playFor } from './bot';

const VISIT = 5 * MINUTE;
/** Morning, afternoon and evening. */
const VISITS_IN_A_DAY = [0, 5 * HOUR, 12 * HOUR];
const LONGEST_SITTING = 2 * HOUR;

/** How long after now something first happens; `Infinity` until it has. */
function timeUntil({ game, clock }: Sandbox, isIt: (event: MineEvent) => boolean): () => number {
  const start = clock.now();
  let elapsed = Infinity;
  game.mine.events.onAny((event, at) => {
    if (isIt(event)) elapsed = Math.min(elapsed, at - start);
  });
  return () => elapsed;
}

interface FirstSitting {
  readonly firstOre: number;
  readonly firstUpgrade: number;
  readonly firstArena: number;
}

export function playFirstSitting(seed: string): FirstSitting {
  const sandbox = createSandbox({ seed });
  const firstOre = timeUntil(sandbox, ({ type }) => type === 'oreCleared');
  const firstUpgrade = timeUntil(sandbox, ({ type }) => type === 'workerUpgraded');
  const firstArena = timeUntil(sandbox, ({ type }) => type === 'arenaCompleted');
  enterMine(sandbox);
  playFor(sandbox, LONGEST_SITTING, () => firstArena() < Infinity);
  return { firstOre: firstOre(), firstUpgrade: firstUpgrade(), firstArena: firstArena() };
}

/** When each designed arena is completed, at three short visits a day from the very start. */
export function playSeason(seed: string): number[] {
  const sandbox = createSandbox({ seed });
  const start = sandbox.clock.now();
  const completions = DESIGNED_ARENAS.map((_, index) =>
    timeUntil(sandbox, (event) => event.type === 'arenaCompleted' && event.arena === index + 1),
  );
  const isDone = (): boolean => completions.every((elapsed) => elapsed() < Infinity);
  enterMine(sandbox);
  for (let day = 0; day < SEASON.duration && !isDone(); day += DAY) {
    for (const timeOfDay of VISITS_IN_A_DAY) {
      sandbox.wait(start + day + timeOfDay - sandbox.clock.now());
      playFor(sandbox, VISIT, isDone);
      planBeforeLeaving(sandbox);
    }
  }
  return completions.map((elapsed) => elapsed());
}
