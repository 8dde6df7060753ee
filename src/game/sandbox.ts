import { createMemoryStorage, type TextStorage } from '@/core/save/storage';
import { createManualClock, type ManualClock } from '@/core/time/deviceClock';
import { type Portal, standAlonePortal } from '@/platform/portal';
import { createGame, type Game } from './createGame';

/** A real game on a manual clock and a storage in memory: what tests, stories and bots play. */
export interface Sandbox {
  readonly game: Game;
  readonly clock: ManualClock;
  readonly storage: TextStorage;
  /** Lets time pass with the game open. */
  readonly wait: (duration: number) => void;
  /** Closes the game, lets time pass, and opens it again from its save. */
  readonly reopen: (after?: number) => Sandbox;
}

/** Plays a sandbox on, towards the state that a test, a story or a screenshot needs. */
export type Step = (sandbox: Sandbox) => unknown;

interface SandboxOptions {
  readonly seed?: string;
  readonly clock?: ManualClock;
  readonly storage?: TextStorage;
  readonly portal?: Portal;
}

export function createSandbox({
  seed = 'sandbox',
  clock = createManualClock(),
  storage = createMemoryStorage(),
  portal = standAlonePortal,
}: SandboxOptions = {}): Sandbox {
  const game = createGame({ clock, storage, portal, seed });
  return {
    game,
    clock,
    storage,
    wait: (duration) => {
      clock.advance(duration);
      game.tick();
    },
    reopen: (after = 0) => {
      clock.advance(after);
      return createSandbox({ seed, clock, storage, portal });
    },
  };
}
