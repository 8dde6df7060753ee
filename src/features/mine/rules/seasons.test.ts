import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import {
  endSeason,
  enterMine,
  finishArena,
  play,
  seasonOf,
  startDigging,
  upgradeTo,
} from '@/game/scenarios/mine';
import { arenaOf, edited, give, mineOf, stateOf, transcriptOf, whyNot } from '../stories/smallMine';
import { SEASON } from '../content/balance';
import { AD_PACK, DAILY_PACK_COINS } from '../content/packs';
import { badgeReasons, coinsOf, leaderboard } from './queries/progress';

test('moving on finishes the jobs, collects the drops and adds up the depth', () => {
  const mine = createSandbox();
  enterMine(mine);
  expect(whyNot(mine, { type: 'moveOn' }).code).toBe('arenaUnfinished');
  finishArena(mine);
  startDigging(mine);
  const lying = arenaOf(mine).drops.length;
  const transcript = transcriptOf(mine);
  play(mine, { type: 'moveOn' });
  expect(transcript).toEqual([
    'oreCleared',
    ...Array(lying + 1).fill('dropCollected'),
    'arenaEntered',
  ]);
  expect(seasonOf(mine)).toMatchObject({
    pastDepth: 30,
    pastArenas: [{ number: 1, look: 'foothill' }],
  });
});

describe('a season', () => {
  test('starts at the first entry and lasts 14 days', () => {
    const mine = createSandbox();
    mine.wait(3 * DAY);
    enterMine(mine);
    mine.wait(14 * DAY - 1);
    expect(seasonOf(mine).number).toBe(1);
    mine.wait(1);
    expect(stateOf(mine).season).toBeNull();
  });

  test('mails earned coins as gems with the drops left lying, opens the safe, and keeps bought coins', () => {
    const mine = edited(mineOf(['@@ ..', 'y1 y1'], [0, 0]), ({ season }) =>
      season.arena.drops.push({ cell: { x: 1, y: 0 }, reward: 'egg', amount: 1 }),
    );
    give(mine, { gems: 10, safeGold: 100 });
    play(mine, { type: 'buyPack', pack: 'pouch' });
    mine.game.mine.earnCoins(620);
    play(mine, { type: 'upgradeWorker', worker: 0 });
    const later = mine.reopen(365 * DAY);
    const attachments = later.game.mail.store.getState().letters.map(({ items }) => items);
    expect(attachments).toEqual(expect.arrayContaining([{ gems: 11, egg: 1 }, { gold: 125 }]));
    expect(stateOf(later).coins).toEqual({ earned: 0, bought: 250 });
  });

  test('starts afresh, with the coins earned in between, and is ranked by its highest level', () => {
    const mine = createSandbox();
    upgradeTo(mine, 4);
    endSeason(mine);
    mine.game.mine.earnCoins(7);
    enterMine(mine);
    expect(coinsOf(stateOf(mine))).toBe(SEASON.startCoins + 7);
    expect(leaderboard(stateOf(mine), true)).toMatchObject([
      { season: 1, topLevel: 4 },
      { season: 2, topLevel: 1 },
    ]);
  });
});

test('the daily pack pays once a date, whatever the clock does', () => {
  const mine = createSandbox();
  const claim = (after) => {
    mine.wait(after);
    return mine.game.mine.dispatch({ type: 'claimDailyPack' }).ok;
  };
  expect([0, MINUTE, 9 * DAY, -9 * DAY, DAY].map(claim)).toEqual([true, false, true, false, true]);
  expect(coinsOf(stateOf(mine))).toBe(3 * DAILY_PACK_COINS);
});

test('the ad pack pays once, and is ready again after its time', () => {
  const mine = createSandbox();
  play(mine, { type: 'claimAdPack' });
  mine.wait(AD_PACK.every - 1);
  expect(mine.game.mine.whyNot({ type: 'claimAdPack' })).toEqual({ code: 'adPackLater', wait: 1 });
  mine.wait(1);
  play(mine, { type: 'claimAdPack' });
  expect(stateOf(mine).coins).toEqual({ earned: 2 * AD_PACK.coins, bought: 0 });
});

test('the badge tells of coins, an idle worker and a free pack', () => {
  const mine = createSandbox();
  const reasons = () => badgeReasons(stateOf(mine), mine.game.moment.getState().today);
  enterMine(mine);
  mine.game.mine.earnCoins(SEASON.badgeCoins);
  expect(reasons()).toEqual(['coins', 'idleWorker', 'freePack']);
  play(mine, { type: 'claimDailyPack' });
  play(mine, { type: 'buyWorker' });
  play(mine, { type: 'upgradeWorker', worker: 0 });
  startDigging(mine);
  startDigging(mine);
  expect(reasons()).toEqual([]);
});
