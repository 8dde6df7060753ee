import { SECOND } from '@/core/time/units';
import { leaderboard as ownSeasons } from '@/features/mine/rules/queries/progress';
import type { Mine } from '@/features/mine/store';
import type { Leaderboard, PortalServices } from '@/platform/portal';
import { createPacedJob } from './pacedJob';

const PACE = { rest: 6 * SECOND, afterFault: 30 * SECOND };

/** Keeps the portal's board told of the highest worker level, and gives the board as it then stands. */
export function createRanking(
  mine: Mine,
  { account, leaderboard }: Pick<PortalServices, 'account' | 'leaderboard'>,
): Leaderboard['standings'] {
  let posted = 0;

  function unpostedBest(): number | undefined {
    if (!account.isSignedIn.getState() || !mine.canPostScores()) return undefined;
    const [best] = ownSeasons(mine.store.getState(), true);
    return best?.isRanked && best.topLevel > posted ? best.topLevel : undefined;
  }

  async function postBest(): Promise<void> {
    const best = unpostedBest();
    if (best === undefined) return;
    await leaderboard.post(best);
    posted = Math.max(posted, best);
  }

  const posting = createPacedJob(postBest, PACE);
  const postIfBetter = (): void => {
    if (unpostedBest() !== undefined) posting.ask();
  };
  mine.store.subscribe(postIfBetter);
  account.isSignedIn.subscribe(postIfBetter);
  postIfBetter();

  return async () => {
    await posting.idle();
    await postBest().catch(() => undefined);
    return leaderboard.standings();
  };
}
