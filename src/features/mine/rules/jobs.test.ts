import { describe, expect, test } from 'vitest';
import { ITEM_IDS } from '@/core/items';
import { HOUR, SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { play, seasonOf, startDigging, upgradeTo, waitUntilIdle } from '@/game/scenarios/mine';
import {
  arenaOf,
  dig,
  edited,
  give,
  mineOf,
  stateOf,
  transcriptOf,
  whyNot,
} from '../stories/smallMine';
import { JOBS, SEASON } from '../content/balance';
import { ORES } from '../content/ores';
import { hurryPrice } from './formulas';
import { cellId } from './map/layout';
import { possibleDrops } from './queries/drops';
import { gridOf, oreById } from './queries/ground';
import { orePanel } from './queries/orePanel';
import { coinsOf, jobsSinceLook } from './queries/progress';

describe('a job', () => {
  test('ends on its millisecond: the ore goes, one reward drops on its cell, the depth grows', () => {
    const mine = mineOf(['@@ ..', 'k1 k1', 'k1 k1'], [0, 0]);
    const transcript = transcriptOf(mine);
    play(mine, dig('1,1'));
    mine.wait(50 * SECOND - 1);
    expect(transcript).toEqual(['workerMoved', 'jobStarted']);
    mine.wait(1);
    expect(transcript.slice(2)).toEqual(['oreCleared', 'depthReached']);
    expect(arenaOf(mine).drops.map(({ cell }) => cellId(cell))).toEqual(['1,1']);
    expect(gridOf(arenaOf(mine)).depth).toBe(2);
  });

  test('keeps the duration that it started with', () => {
    const mine = mineOf(['@@', 'k5', 'k1'], [0, 0]);
    play(mine, dig('0,1'));
    upgradeTo(mine, 5);
    expect(arenaOf(mine).jobs[0].duration).toBe(100 * SECOND);
  });

  test('drops the same whether or not the game is reloaded', () => {
    const [watched, reloaded] = [createSandbox(), createSandbox()];
    [watched, reloaded].forEach(startDigging);
    watched.wait(HOUR);
    expect(arenaOf(reloaded.reopen(1).reopen(HOUR)).drops).toEqual(arenaOf(watched).drops);
  });

  test('can be hurried for coins, halved with a shovel, or ended with a drill', () => {
    const mine = mineOf(['@@ ..', 'c1 c1', 'c1 c1'], [0, 0, 2], [1, 0, 2]);
    give(mine, { shovel: 1, drill: 1 });
    mine.game.mine.earnCoins(3 * JOBS.hurryPricePerMinute);
    play(mine, dig('0,1'));
    play(mine, dig('1,1'));
    mine.wait(30 * SECOND);
    play(mine, { type: 'useShovel', object: '0,1' });
    expect(arenaOf(mine).jobs.map(({ duration }) => duration / SECOND)).toEqual([180, 330]);
    play(mine, { type: 'hurry', object: '0,1' });
    play(mine, { type: 'useDrill', object: '1,1' });
    expect(coinsOf(stateOf(mine))).toBe(SEASON.startCoins);
    expect([arenaOf(mine).jobs, mine.game.inventory.count('drill')]).toEqual([[], 0]);
  });

  test.each(['y1', 'k1', 'k3', 'c1', '$1'])(
    'on %s brings fewer coins than hurrying it costs',
    (word) => {
      const mine = mineOf(['@@', word, 'y1'], [0, 0, 2]);
      play(mine, dig('0,1'));
      const coins = possibleDrops(oreById(arenaOf(mine), '0,1')).find(
        ({ reward }) => reward === 'coins',
      );
      expect(coins.amount * coins.chance).toBeLessThan(
        hurryPrice(arenaOf(mine).jobs[0], mine.clock.now()),
      );
    },
  );

  test('a refused tool is not spent, and a missing one does nothing', () => {
    const mine = mineOf(['@@', 'k1', 'k1'], [0, 0]);
    give(mine, { drill: 1 });
    expect(mine.game.mine.dispatch({ type: 'useDrill', object: '0,1' }).refusal.code).toBe('noJob');
    expect(mine.game.inventory.count('drill')).toBe(1);
    play(mine, dig('0,1'));
    expect(whyNot(mine, { type: 'useShovel', object: '0,1' })).toMatchObject({
      item: 'shovel',
      missing: 1,
    });
  });
});

test('TNT clears the small ore of any level in a 3×3 square, and nothing else', () => {
  const mine = mineOf(['$1 @@ g9 y1', '#p g9 C1 ++', 'y1 y1 ++ ++', 'y1 y1 y1 y1'], [1, 0]);
  give(mine, { tnt: 1 });
  expect(whyNot(mine, { type: 'useTnt', cell: { x: 0, y: 3 } }).code).toBe('outOfReach');
  play(mine, { type: 'useTnt', cell: { x: 1, y: 1 } });
  expect(new Set(arenaOf(mine).ground.cleared)).toEqual(new Set(['2,0', '1,1', '0,2', '1,2']));
  expect(arenaOf(mine).drops).toHaveLength(4);
});

test('a chest holds several rewards, each on a cell of its own', () => {
  const mine = mineOf(['@@ ..', 'C1 ++', '++ ++', 'y1 y1'], [0, 0]);
  play(mine, dig('0,1'));
  waitUntilIdle(mine);
  expect(new Set(arenaOf(mine).drops.map(({ cell }) => cellId(cell))).size).toBe(3);
});

test('each of the 18 drops comes from some ore', () => {
  const dropped = Object.values(ORES).flatMap(({ drops }) => drops.map(({ reward }) => reward));
  expect(new Set(dropped)).toEqual(new Set(['coins', ...ITEM_IDS]));
});

test('the panel says Mine, Speed up or Upgrade', () => {
  const mine = mineOf(['@@ .. ..', 'k1 k1 c1', 'y1 y1 y1'], [0, 0]);
  const kindAt = (id) => orePanel(seasonOf(mine), oreById(arenaOf(mine), id)).kind;
  expect(['0,1', '2,1'].map(kindAt)).toEqual(['mine', 'upgrade']);
  play(mine, dig('0,1'));
  expect(['0,1', '1,1', '2,1'].map(kindAt)).toEqual(['digging', 'speedUp', 'upgrade']);
});

test('with no coins and only hard ore, the vein still leads to an upgrade', () => {
  const mine = edited(mineOf(['@@ $1', 'c1 c1'], [0, 0]), (state) => (state.coins.earned = 0));
  while (whyNot(mine, { type: 'upgradeWorker', worker: 0 })) {
    play(mine, dig('1,0'));
    waitUntilIdle(mine);
    play(mine, { type: 'collectAll' });
    expect(whyNot(mine, dig('1,0')).code).toBe('veinGrowing');
    mine.wait(JOBS.veinRegrowth);
  }
  play(mine, { type: 'upgradeWorker', worker: 0 });
  expect(whyNot(mine, dig('0,1'))).toBeUndefined();
});

test('looking does not wipe jobs that the player has not seen', () => {
  const mine = createSandbox();
  startDigging(mine);
  mine.clock.advance(HOUR);
  play(mine, { type: 'look', seen: 0 });
  expect(jobsSinceLook(stateOf(mine))).toBe(1);
});
