import { describe, expect, test } from 'vitest';
import { ITEM_IDS } from '@/core/items';
import { SAVE_KEY } from '@/core/save/saveFile';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import {
  digUntilDropLies,
  endSeason,
  enterMine,
  finishArena,
  hireWorkers,
  play,
  seasonOf,
  startDigging,
  upgradeTo,
  waitUntilIdle,
} from '@/game/scenarios/mine';
import { JOBS, SEASON } from './content/balance';
import { ORES } from './content/ores';
import { DAILY_PACK_COINS } from './content/packs';
import { cellId } from './rules/map/layout';
import { gridOf, oreById } from './rules/queries/ground';
import { orePanel } from './rules/queries/orePanel';
import { badgeReasons, coinsOf, jobsSinceLook, leaderboard } from './rules/queries/progress';
import { routeTo } from './rules/queries/routes';

function edited(sandbox, change) {
  const save = JSON.parse(sandbox.storage.read(SAVE_KEY));
  change(save.sections.mine.data);
  sandbox.storage.write(SAVE_KEY, JSON.stringify(save));
  return sandbox.reopen();
}

/** A real game whose save holds this small arena, with workers on these cells. */
function mineOf(rows, ...workers) {
  const sandbox = createSandbox();
  enterMine(sandbox);
  return edited(sandbox, ({ season }) => {
    season.arena.ground.map.text = rows.join('\n');
    season.workers = workers.map(([x, y, level = 1]) => ({ level, cell: { x, y } }));
  });
}

const stateOf = ({ game }) => game.mine.store.getState();
const arenaOf = (sandbox) => seasonOf(sandbox).arena;
const placesOf = (sandbox) => seasonOf(sandbox).workers.map(({ cell }) => cellId(cell));
const whyNot = ({ game }, action) => game.mine.whyNot(action);
const dig = (object) => ({ type: 'dig', object });
const give = ({ game }, items) => game.inventory.dispatch({ type: 'add', items });

function transcriptOf({ game }) {
  const types = [];
  game.mine.events.onAny(({ type }) => types.push(type));
  return types;
}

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
    play(mine, dig('0,1'));
    play(mine, dig('1,1'));
    mine.wait(30 * SECOND);
    play(mine, { type: 'useShovel', object: '0,1' });
    expect(arenaOf(mine).jobs.map(({ duration }) => duration / SECOND)).toEqual([180, 330]);
    play(mine, { type: 'hurry', object: '0,1' });
    play(mine, { type: 'useDrill', object: '1,1' });
    expect(coinsOf(stateOf(mine))).toBe(SEASON.startCoins - 3 * JOBS.hurryPricePerMinute);
    expect([arenaOf(mine).jobs, mine.game.inventory.count('drill')]).toEqual([[], 0]);
  });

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

describe('standing room', () => {
  const reasonsFor = (mine, object) =>
    whyNot(mine, dig(object)).blockers.map(({ reason }) => reason);

  test('a refusal says what blocks each neighbouring cell', () => {
    const mine = mineOf(
      ['k1 @@ .. ..', '#p y1 y1 y1', 'y1 .. y1 y1', 'y1 y1 y1 y1'],
      [1, 0],
      [3, 0],
    );
    play(mine, dig('0,0'));
    expect(reasonsFor(mine, '1,1')).toEqual(['busyWorker', 'obstacle', 'ore', 'outOfReach']);
    play(mine, dig('3,1'));
    mine.wait(10 * SECOND);
    expect(reasonsFor(mine, '3,2')).toEqual(['drop', 'ore', 'edge', 'ore']);
  });

  test('an idle worker makes way for a fitter one, to the nearest free cell', () => {
    const mine = mineOf(['.. @@ .. ..', 'c1 #p #p #p', 'y1 y1 y1 y1'], [0, 0], [3, 0, 2]);
    play(mine, dig('0,1'));
    expect(placesOf(mine)).toEqual(['1,0', '0,0']);
  });

  test('with no cell to spare, the two swap', () => {
    const mine = mineOf(['.. @@', 'c1 #p', 'y1 y1'], [0, 0], [1, 0, 2]);
    play(mine, dig('0,1'));
    expect(placesOf(mine)).toEqual(['1,0', '0,0']);
  });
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

describe('a plan', () => {
  const rows = ['@@ ..', 'k9 y2', 'k9 y2', 'k1 y2', '#p y1'];

  test('takes the quickest way, in the time that it said, while the game is closed', () => {
    const mine = mineOf(rows, [0, 0]);
    const route = routeTo(seasonOf(mine), oreById(arenaOf(mine), '0,3'), mine.clock.now());
    expect([route.steps.map(({ id }) => id), route.duration]).toEqual([
      ['1,1', '1,2', '1,3', '0,3'],
      80 * SECOND,
    ]);
    play(mine, { type: 'plan', object: '0,3' });
    const almost = mine.reopen(route.duration - 1);
    expect(arenaOf(almost).plans).toHaveLength(1);
    const later = almost.reopen(1);
    expect([arenaOf(later).plans, jobsSinceLook(stateOf(later))]).toEqual([[], 4]);
    expect(arenaOf(later).drops.map(({ cell }) => cellId(cell))).toEqual(['0,3']);
  });

  test('waits at ore that is too hard, and goes on after the upgrade', () => {
    const mine = mineOf(['@@', 'y1', 'c1', 'y1', 'y1'], [0, 0]);
    play(mine, { type: 'plan', object: '0,3' });
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['0,1']);
    upgradeTo(mine, 2);
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['0,1', '0,2', '0,3']);
  });

  test('when cancelled, lets the running job finish and starts no other', () => {
    const mine = mineOf(rows, [0, 0]);
    play(mine, { type: 'plan', object: '0,3' });
    play(mine, { type: 'cancelPlan' });
    mine.wait(DAY);
    expect(arenaOf(mine).ground.cleared).toEqual(['1,1']);
  });
});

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

test('a fourth worker is refused', () => {
  const mine = createSandbox();
  hireWorkers(mine, 3);
  mine.game.mine.earnCoins(1e6);
  expect(whyNot(mine, { type: 'buyWorker' }).code).toBe('crewFull');
});

test('looking does not wipe jobs that the player has not seen', () => {
  const mine = createSandbox();
  startDigging(mine);
  mine.clock.advance(HOUR);
  play(mine, { type: 'look', seen: 0 });
  expect(jobsSinceLook(stateOf(mine))).toBe(1);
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

test('the tutorial follows real actions', () => {
  const mine = createSandbox();
  const steps = [
    enterMine,
    digUntilDropLies,
    () => play(mine, { type: 'collectAll' }),
    () => upgradeTo(mine, 2),
    () => play(mine, { type: 'plan', object: '4,4' }),
  ].map((step) => {
    step(mine);
    return stateOf(mine).tutorial;
  });
  expect(steps).toEqual(['dig', 'collect', 'upgrade', 'plan', 'done']);
});

describe('on loading', () => {
  const withDrops = (...drops) =>
    edited(mineOf(['@@ ..', 'y1 y1'], [0, 0]), ({ season }) => (season.arena.drops = drops));

  test('a drop on an impossible cell goes to the inventory', () => {
    const keyAt = ([x, y]) => ({ cell: { x, y }, reward: 'key', amount: 1 });
    const mine = withDrops(
      ...[
        [1, 0],
        [1, 0],
        [0, 0],
        [1, 1],
        [-1, 7],
        [0.5, 0],
      ].map(keyAt),
    );
    expect([arenaOf(mine).drops, mine.game.inventory.count('key')]).toEqual([[keyAt([1, 0])], 5]);
  });

  test('an ore or a drop from another release stops nothing, and survives the next save', () => {
    const stranger = { cell: { x: 1, y: 0 }, reward: 'firebirdFeather', amount: 1 };
    const mine = edited(
      withDrops(stranger),
      ({ season }) => (season.arena.ground.map.text += '\nZ3 y1'),
    );
    digUntilDropLies(mine);
    const arena = arenaOf(mine.reopen());
    expect(arena.drops).toContainEqual(stranger);
    expect(arena.ground.map.text).toContain('Z3');
  });
});
