import { must } from '@/core/result';
import { sensibleBot } from '@/features/cards/rules/bot/bots';
import type { Place } from '@/features/tale/content/errands';
import { CHAPTER_IDS, stepsIn } from '@/features/tale/content/steps';
import type { Sandbox, Step } from '../sandbox';
import { pastTheLesson } from './fishing';
import { digUntilDropLies, play } from './mine';
import { nearest, send, waitForMarch } from './realm';

// Steps that bring a sandbox's tale to a state by real play, for stories and tests.

/** Passes over whatever is still open in the first chapters. */
export const skipChapters =
  (count: number): Step =>
  ({ game: { tale } }) => {
    for (const step of CHAPTER_IDS.slice(0, count).flatMap(stepsIn))
      tale.dispatch({ type: 'pass', step });
  };

const ONE_DEED_IN: Partial<Record<Place, Step>> = {
  fishing: pastTheLesson,
  mine: (sandbox) => {
    digUntilDropLies(sandbox);
    play(sandbox, { type: 'collectAll' });
  },
  world: (sandbox) => {
    const march = send(sandbox, nearest(sandbox, 'camp').id, 1);
    must(sandbox.game.world.dispatch({ type: 'recall', march }));
    waitForMarch(sandbox, march);
  },
  cards: ({ game: { cards } }) => {
    const { run } = cards.read();
    const isOver = !run || run.stage.kind === 'over';
    must(cards.dispatch(isOver ? { type: 'startRun', hero: 'ilya' } : sensibleBot(run)));
  },
};

export function todaysTasksDone(sandbox: Sandbox): void {
  for (;;) {
    const task = sandbox.game.tale.tasks().find(({ status }) => status === 'open');
    const doDeed = task && ONE_DEED_IN[task.place];
    if (!doDeed) return;
    doDeed(sandbox);
  }
}
