import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { begin } from '@/game/scenarios/begin';
import { pastTheLesson } from '@/game/scenarios/fishing';
import { digUntilDropLies } from '@/game/scenarios/mine';
import { castleTaken, nearest, orderBuilding, send } from '@/game/scenarios/realm';
import { skipChapters, todaysTasksDone } from '@/game/scenarios/tale';
import { shownCounters } from '@/game/tale/counters';
import { quarryOf } from '@/game/tale/quarry';
import { PLACE_OF } from './content/errands';
import { BOARDS, TASKS } from './content/tasks';
import { destinationOf } from './rules/destination';
import { isEndingDue } from './rules/steps';

const refusalOf = (tale, action) => tale.dispatch(action).refusal?.code;

describe('a step', () => {
  test('pays once, and only when it is done, also after a reload', () => {
    const { tale, town, sandbox } = begin();
    const claim = { type: 'claim', step: 'firstOre' };
    expect(refusalOf(tale, claim)).toBe('notDone');

    digUntilDropLies(sandbox);
    const before = town.amount('metal');
    expect(refusalOf(tale, claim)).toBeUndefined();
    expect(town.amount('metal')).toBe(before + 30);
    expect(refusalOf(sandbox.reopen().game.tale, claim)).toBe('alreadyClaimed');
  });

  test('done before its chapter waits there, ready', () => {
    const { tale, sandbox } = begin(...Array(5).fill(pastTheLesson));
    expect(refusalOf(tale, { type: 'claim', step: 'fishSoup' })).toBe('notOnOffer');

    tale.dispatch({ type: 'claim', step: 'firstCatch' });
    skipChapters(1)(sandbox);
    expect(tale.next()).toMatchObject({ id: 'fishSoup', status: 'ready' });
  });

  test('that was passed over gives way to the next, and still pays when done', () => {
    const { tale, sandbox } = begin();
    tale.dispatch({ type: 'pass', step: 'firstOre' });
    expect(tale.next().id).toBe('firstMarch');

    digUntilDropLies(sandbox);
    expect(tale.next()).toMatchObject({ id: 'firstOre', status: 'ready' });
  });

  test('out of reach gives way to one in reach', () => {
    const { tale } = begin(skipChapters(1));
    expect(tale.next()).toMatchObject({ id: 'bandits', status: 'open' });
    expect(tale.obstacleTo(tale.steps()[5])).toEqual({ kind: 'mineCoins', missing: 100 });
  });

  test('with nothing in reach, names what is lacking and leads to where it is earned', () => {
    const { tale, town, sandbox } = begin();
    for (const step of ['firstOre', 'firstMarch', 'firstCatch', 'firstFight'])
      tale.dispatch({ type: 'pass', step });
    expect(destinationOf(tale.next())).toBe('farm');

    town.pay({ gold: town.amount('gold') });
    expect(tale.next()).toMatchObject({ id: 'farm', obstacle: { kind: 'gold', missing: 15 } });
    expect(destinationOf(tale.next())).toBe('cards');

    orderBuilding(sandbox, 'farm');
    expect(tale.next().obstacle).toEqual({ kind: 'underWay', until: town.queue()[0].endsAt });
  });

  test('on the map names the easiest place that would do it', () => {
    const { tale, world } = begin(skipChapters(4));
    const placeFor = (step) =>
      quarryOf(
        world,
        tale.steps().find(({ id }) => id === step),
      );
    expect(placeFor('lair')).toMatchObject({ kind: 'camp', level: 2 });
    expect(placeFor('ally').kind).toBe('town');
    expect(placeFor('castle').kind).toBe('castle');
    expect(placeFor('firstMarch')).toBeUndefined();
  });

  test('that needs people says to wait only while the houses have room', () => {
    const { tale, town, army, sandbox } = begin();
    skipChapters(4)(sandbox);
    const host = tale.steps().find(({ id }) => id === 'host');
    const recruitAll = () => {
      town.credit({ food: 5000, wood: 500, gold: 2000, metal: 2000 });
      army.dispatch({ type: 'recruit', troop: 'infantry', count: army.offer('infantry').most });
    };
    recruitAll();
    sandbox.wait(DAY);
    recruitAll();
    sandbox.wait(HOUR);
    expect(tale.obstacleTo(host)).toEqual({ kind: 'housing' });

    orderBuilding(sandbox, 'houses');
    expect(tale.obstacleTo(host).kind).toBe('underWay');
    sandbox.wait(MINUTE);
    expect(tale.obstacleTo(host)).toEqual({ kind: 'people' });
  });
});

test('a tale put aside goes on counting', () => {
  const { tale, sandbox } = begin(
    ({ game }) => game.tale.dispatch({ type: 'setAside' }),
    pastTheLesson,
  );
  expect(sandbox.reopen().game.tale.read().isSetAside).toBe(true);
  tale.dispatch({ type: 'resume' });
  expect(tale.read().isSetAside).toBe(false);
  expect(tale.next()).toMatchObject({ id: 'firstCatch', status: 'ready' });
});

test('the castle can’t be passed over, and taken early it ends the tale', () => {
  expect(refusalOf(begin(skipChapters(4)).tale, { type: 'pass', step: 'castle' })).toBe('lastStep');

  const { tale } = begin(castleTaken);
  expect(tale.next()).toMatchObject({ id: 'castle', status: 'ready' });
  expect(isEndingDue(tale.read())).toBe(false);
  tale.dispatch({ type: 'claim', step: 'castle' });
  expect(isEndingDue(tale.read())).toBe(true);
  tale.dispatch({ type: 'dismissEnding' });
  expect(isEndingDue(tale.read())).toBe(false);
});

describe('daily tasks', () => {
  const statuses = (tale) => tale.tasks().map(({ status }) => status);
  const claimAll = (tale) =>
    tale.tasks().map(({ id }) => refusalOf(tale, { type: 'claimTask', task: id }));

  test('are always in three games, marches among them', () => {
    for (const board of BOARDS) {
      const places = new Set(board.map((id) => PLACE_OF[TASKS[id].deed]));
      expect([places.size, places.has('world')]).toEqual([3, true]);
    }
  });

  test('each is done by play and pays, and the third brings a key', () => {
    const { tale, inventory, sandbox, wait } = begin();
    for (const _ of BOARDS) {
      expect(claimAll(tale)).toEqual(Array(3).fill('notDone'));
      todaysTasksDone(sandbox);
      const keys = inventory.count('key');
      expect(claimAll(tale)).toEqual(Array(3).fill(undefined));
      expect(inventory.count('key')).toBe(keys + 1);
      wait(DAY);
    }
  });

  test('a paid date stays paid when the device goes back to it, and a date ahead blocks nothing', () => {
    const { tale, sandbox, clock, wait } = begin();
    const board = BOARDS.length * DAY;
    wait(board);
    todaysTasksDone(sandbox);
    claimAll(tale);

    clock.advance(-board);
    expect(statuses(tale)).toEqual(Array(3).fill('open'));
    todaysTasksDone(sandbox);
    expect(claimAll(tale)).toEqual(Array(3).fill(undefined));

    wait(board);
    expect(claimAll(tale)).toEqual(Array(3).fill('alreadyClaimed'));
  });

  test.each([
    ['the next visit', ({ tale }) => tale.dispatch({ type: 'claimOverdueTasks' })],
    ['the next date’s first deed', ({ sandbox }) => pastTheLesson(sandbox)],
  ])('left unclaimed are paid by %s, with the key, and never again', (_, comeBack) => {
    const player = begin(todaysTasksDone);
    const { tale, inventory, sandbox, clock, wait } = player;
    const told = [];
    tale.events.on('overduePaid', ({ rewards }) => told.push(rewards));
    const owed = [...tale.tasks().map(({ reward }) => reward), { items: { key: 1 } }];
    comeBack(player);
    expect(told).toEqual([]);

    wait(3 * DAY);
    const keys = inventory.count('key');
    comeBack(player);
    comeBack(player);
    expect(told).toEqual([owed]);
    expect(inventory.count('key')).toBe(keys + 1);

    clock.advance(-3 * DAY);
    todaysTasksDone(sandbox);
    expect(claimAll(tale)).toEqual(Array(3).fill('alreadyClaimed'));
    wait(4 * DAY);
    comeBack(player);
    expect(told).toEqual([owed]);
  });

  test('left unfinished pay nothing later', () => {
    const { tale, sandbox, wait } = begin();
    send(sandbox, nearest(sandbox, 'camp').id, 20);
    wait(DAY);
    tale.dispatch({ type: 'claimOverdueTasks' });
    expect(tale.read().paidDays).toEqual({});
  });

  test('yesterday’s deeds don’t count', () => {
    const { tale, sandbox, wait } = begin();
    send(sandbox, nearest(sandbox, 'camp').id, 20);
    expect(tale.tasks()[0].progress).toBe(1);
    wait(24 * HOUR);
    expect(tale.tasks()[0].progress).toBe(0);
  });
});

test('the town’s counters appear one by one as each is first earned or spent, and stay', () => {
  const { game, tale, town, sandbox, wait } = begin(digUntilDropLies);
  expect(shownCounters(game)).toEqual([]);
  tale.dispatch({ type: 'claim', step: 'firstOre' });
  expect(shownCounters(game)).toEqual(['metal']);

  town.dispatch({ type: 'build', building: 'farm' });
  town.dispatch({ type: 'cancelOrder', building: 'farm', level: 2 });
  expect(shownCounters(sandbox.reopen().game)).toEqual(['wood', 'gold', 'metal']);
  wait(10 * MINUTE);
  expect(shownCounters(game)).toHaveLength(5);
});
