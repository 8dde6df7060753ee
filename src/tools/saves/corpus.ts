import { HOUR } from '@/core/time/units';
import { playEarlyGame } from './earlyGame';
import { playRound } from './playRound';
import type { Corpus } from './trials';

export function loadCorpus(): Corpus {
  const sandbox = playEarlyGame();
  const { save, cards } = sandbox.game;
  const early = save.print();
  sandbox.wait(HOUR);
  cards.dispatch({ type: 'abandon' });
  playRound(sandbox);
  return { saves: [early, save.print()], replays: cards.store.getState().replays };
}
