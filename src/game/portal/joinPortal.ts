import type { TextStorage } from '@/core/save/storage';
import type { MinePortal } from '@/features/mine/portal';
import type { Game } from '../createGame';
import { type CloudSync, createCloudSync } from './cloudSync';
import { createRanking } from './ranking';
import { createTill, type PortalTill } from './till';

export interface PortalLinks extends MinePortal {
  readonly sync: CloudSync;
  readonly till: PortalTill;
}

/** Joins the game to its portal's cloud, payments and board, if the portal has them. */
export function joinPortal(
  game: Game,
  storage: TextStorage,
  deviceName: string,
): PortalLinks | undefined {
  const { ads, account, cloud, leaderboard, payments } = game.portal;
  if (!ads || !account || !cloud || !leaderboard || !payments) return undefined;
  const sync = createCloudSync(game, { cloud, account, storage, deviceName });
  return {
    ads,
    account,
    sync,
    till: createTill(game, { payments, account }, sync.untilInCloud),
    standings: createRanking(game.mine, { account, leaderboard }),
  };
}
