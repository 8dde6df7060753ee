import { MINUTE } from '@/core/time/units';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { playRound } from './playRound';

const ROUNDS = 5;

/** A first sitting, left with something under way in every game. */
export function playEarlyGame(): Sandbox {
  const sandbox = createSandbox({ seed: 'early' });
  for (let round = 0; round < ROUNDS; round++) {
    sandbox.wait(4 * MINUTE);
    playRound(sandbox);
  }
  return sandbox;
}
