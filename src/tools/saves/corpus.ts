import { HOUR } from '@/core/time/units';
import { openCopy } from '@/game/saves/inspectSave';
import { playEarlyGame } from './earlyGame';
import { readFixture } from './fixtures';
import { playRound } from './playRound';
import type { Corpus } from './trials';

export function loadCorpus(): Corpus {
  const sandbox = playEarlyGame();
  const { save, cards } = sandbox.game;
  const early = save.print();
  sandbox.wait(HOUR);
  cards.dispatch({ type: 'abandon' });
  playRound(sandbox);
  const finished = readFixture('finished');
  const replays = [cards, openCopy(finished).game.cards].flatMap(
    ({ store }) => store.getState().replays,
  );
  return { saves: [early, save.print(), finished], replays };
}
