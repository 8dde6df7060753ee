import { describe, expect, test } from 'vitest';
import { RESOURCE_IDS } from '@/core/resources';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { leadsTo } from '@/features/cards/rules/map/layout';
import { mapOf } from '@/features/cards/rules/run/rooms';
import { DESIGNED_ARENAS } from '@/features/mine/content/arenas';
import { coinsOf, nextEventAt } from '@/features/mine/rules/queries/progress';
import { BUILDING_IDS } from '@/features/town/content/buildings';
import { createSandbox } from './sandbox';
import { summarise } from './saves/summary';
import * as cards from './scenarios/cards';
import * as mine from './scenarios/mine';
import { castleTaken, onTheMarch, orderBuilding, send, startTraining } from './scenarios/realm';

function withWorkEverywhere() {
  const sandbox = createSandbox();
  startTraining(sandbox);
  orderBuilding(sandbox, 'farm');
  onTheMarch(sandbox);
  mine.startDigging(sandbox);
  return sandbox;
}

const numbersIn = (value) =>
  value && typeof value === 'object'
    ? Object.values(value).flatMap(numbersIn)
    : [value].filter((leaf) => typeof leaf === 'number');

test('a clock set a day forward and corrected leaves every timer the time that it had', () => {
  const sandbox = createSandbox();
  sandbox.wait(DAY);
  orderBuilding(sandbox, 'farm');
  send(sandbox, 'castle', 5);
  mine.startDigging(sandbox);
  const timesLeft = ({ game }) =>
    [
      game.town.queue()[0].endsAt,
      game.world.marches()[0].leg.endsAt,
      nextEventAt(game.mine.store.getState()),
    ].map((end) => end - game.moment.getState().now);
  const [left, wood] = [timesLeft(sandbox), sandbox.game.town.amount('wood')];

  const corrected = sandbox.reopen(-DAY);
  expect([timesLeft(corrected), corrected.game.town.amount('wood')]).toEqual([left, wood]);
  corrected.wait(1000);
  expect(timesLeft(corrected)).toEqual(left.map((time) => time - 1000));
});

test('a hidden tab, a sleeping laptop and a closed game give the same 14 hours', () => {
  const [open, asleep] = [withWorkEverywhere(), withWorkEverywhere()];
  for (let passed = 0; passed < 14 * HOUR; passed += 7 * MINUTE) open.wait(7 * MINUTE);
  asleep.wait(14 * HOUR);
  const closed = withWorkEverywhere().reopen(14 * HOUR);
  expect(asleep.game.save.print()).toBe(open.game.save.print());
  expect(closed.game.save.print()).toBe(open.game.save.print());
});

test('a year away is hardly more work to catch up than a day', () => {
  function eventsIn(absence) {
    const { game, wait } = withWorkEverywhere();
    let heard = 0;
    for (const feature of Object.values(game)) feature.events?.onAny(() => heard++);
    wait(absence);
    return heard;
  }
  expect(eventsIn(365 * DAY)).toBeLessThan(eventsIn(DAY) + 10);
});

test('with empty stores and no army, every price and rate is still a finite number', () => {
  const { game } = createSandbox();
  const { town, army } = game;
  for (const resource of RESOURCE_IDS) town.pay({ [resource]: town.amount(resource) });
  army.dispatch({ type: 'dismiss', soldiers: army.enlisted() });
  expect([army.enlisted(), town.amount('gold')]).toEqual([0, 0]);
  const figures = numbersIn([
    town.stocks(),
    town.people(),
    army.roster(),
    BUILDING_IDS.map((building) => town.building(building)),
    RESOURCE_IDS.flatMap((give) => RESOURCE_IDS.map((get) => town.market(give, get))),
    game.tale.steps(),
    summarise(game),
  ]);
  expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
});

test("the mine's tutorial can be finished by one who spent its coins on something else", () => {
  const sandbox = createSandbox();
  const state = () => sandbox.game.mine.store.getState();
  function digUntilAffordable(action) {
    while (!sandbox.game.mine.dispatch(action).ok) {
      mine.digUntilDropLies(sandbox);
      sandbox.game.mine.dispatch({ type: 'collectAll' });
    }
  }
  const upgrade = { type: 'upgradeWorker', worker: 0 };
  digUntilAffordable({ type: 'buyWorker' });
  expect([state().tutorial, coinsOf(state()) < 100]).toEqual(['upgrade', true]);
  digUntilAffordable(upgrade);
  expect(state().tutorial).toBe('plan');
});

test.each([
  ['campfire', (sandbox) => cards.reachRoom(sandbox, 'campfire'), { type: 'rest' }],
  ['chest', (sandbox) => cards.reachRoom(sandbox, 'chest'), { type: 'openChest' }],
  ['reward', (sandbox) => cards.reachStage(sandbox, 'reward'), { type: 'takeCard', index: 0 }],
])('a %s pays once, with a reload before it and after', (_, reach, take) => {
  const sandbox = createSandbox();
  reach(sandbox);
  const before = sandbox.reopen();
  cards.play(before, take);
  const after = before.reopen();
  expect(after.game.cards.dispatch(take).ok).toBe(false);
  expect(cards.runOf(after)).toEqual(cards.runOf(before));
});

test('two marches that arrive and return in one millisecond are each applied once', () => {
  const sandbox = createSandbox();
  const { world, army, town } = sandbox.game;
  for (const soldiers of [12, 12]) send(sandbox, 'camp-1-1', soldiers);
  const [first, second] = world.marches();
  expect(first.leg.endsAt).toBe(second.leg.endsAt);
  sandbox.wait(first.leg.endsAt - first.departedAt);
  expect(new Set(world.marches().map(({ leg }) => leg.endsAt)).size).toBe(1);
  sandbox.wait(HOUR);

  const reports = world.reports();
  expect(reports.map(({ outcome }) => outcome).toSorted()).toEqual(['empty', 'won']);
  const alive = 25 - 24 + headcount(reports[0].survivors) + headcount(reports[1].survivors);
  expect([headcount(army.roster().free), town.people().soldiers]).toEqual([alive, alive]);
});

describe.each([
  ['empty', ''],
  ['very long', 'x'.repeat(100_000)],
  ['Cyrillic', 'Тридевятое'],
  ['emoji, cut through the middle of one', `!${'🐸'.repeat(200)}`],
])('a seed that is %s', (_, seed) => {
  test('gives a realm whose castle can be taken, and outlives a reload', () => {
    const sandbox = createSandbox({ seed });
    castleTaken(sandbox);
    const { world } = sandbox.reopen().game;
    expect(world.store.getState().castle.taken).toBe(1);
    expect(world.map).toEqual(sandbox.game.world.map);
  });

  test('gives a mine whose generated arena can be dug to its end', () => {
    const sandbox = createSandbox({ seed });
    mine.goToArena(sandbox, DESIGNED_ARENAS.length + 2);
    expect(mine.seasonOf(sandbox.reopen()).arena.number).toBe(DESIGNED_ARENAS.length + 2);
  });

  test('gives a forest in which every room leads on to the boss, also after a reload', () => {
    const sandbox = createSandbox();
    cards.startRun(sandbox, { seed });
    const map = mapOf(cards.runOf(sandbox));
    const deadEnds = map.filter((room) => !map.some((next) => leadsTo(room, next)));
    expect(deadEnds.map(({ type }) => type)).toEqual(['boss']);
    expect(mapOf(cards.runOf(sandbox.reopen()))).toEqual(map);
  });
});
