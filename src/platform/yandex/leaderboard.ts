import * as v from 'valibot';
import { SECOND } from '@/core/time/units';
import type { Account, Leaderboard, Standing } from '../portal';
import { createQuota } from './limits';
import type { Sdk } from './sdk';

/** The board's technical name in the developer console. */
const BOARD = 'mineTopLevel';

/** Longer than the 15 s that 20 readings in five minutes allow. */
const FRESH_FOR = 20 * SECOND;

const absenceSchema = v.object({ code: v.literal('LEADERBOARD_PLAYER_NOT_PRESENT') });

export function createLeaderboard(sdk: Sdk, account: Account): Leaderboard {
  const quotas = { all: createQuota(20), own: createQuota(60), post: createQuota(1, SECOND) };
  let recent: Promise<readonly Standing[]> | undefined;
  const forget = (): void => void (recent = undefined);
  account.isSignedIn.subscribe(forget);

  async function fetchStandings(): Promise<readonly Standing[]> {
    const includeUser = account.isSignedIn.getState();
    const { entries, userRank } = await quotas.all(() =>
      sdk.leaderboards.getEntries(BOARD, { quantityTop: 10, quantityAround: 2, includeUser }),
    );
    return entries.map(({ rank, score, player }) => ({
      rank,
      score,
      name: player.publicName,
      isOwn: rank === userRank,
    }));
  }

  async function fetchOwnScore(): Promise<number> {
    try {
      return (await quotas.own(() => sdk.leaderboards.getPlayerEntry(BOARD))).score;
    } catch (fault) {
      if (v.is(absenceSchema, fault)) return 0;
      throw fault;
    }
  }

  return {
    standings: () => {
      if (recent) return recent;
      recent = fetchStandings();
      recent.then(() => setTimeout(forget, FRESH_FOR), forget);
      return recent;
    },
    post: async (score) => {
      // A worse score may overwrite a better one.
      if (score <= (await fetchOwnScore())) return;
      await quotas.post(() => sdk.leaderboards.setScore(BOARD, score));
      forget();
    },
  };
}
