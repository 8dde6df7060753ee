import { expect, test } from 'vitest';
import { DAY } from '@/core/time/units';
import { begin } from './scenarios/begin';
import { startRun } from './scenarios/cards';
import { doing } from './scenarios/fishing';
import { seasonOf, startDigging, waitUntilIdle } from './scenarios/mine';
import { hungry, onTheMarch, orderBuilding, raidAnnounced } from './scenarios/realm';
import { statusOf } from './status';

test('a new game has one badge, on the mine', () => {
  const ready = Object.entries(statusOf(begin().game)).filter(([, { ready }]) => ready.length > 0);
  expect(ready).toEqual([['mine', { ready: ['freePack'] }]]);
});

test('the mine counts down a job, and then has finds and an idle worker', () => {
  const { game, sandbox } = begin(startDigging);
  const [{ start, duration }] = seasonOf(sandbox).arena.jobs;
  expect(statusOf(game).mine).toEqual({
    ready: ['freePack'],
    next: { what: 'job', at: start + duration },
  });
  waitUntilIdle(sandbox);
  expect(statusOf(game).mine).toEqual({ ready: ['finds', 'idleWorker', 'freePack'] });
});

test('the world tells of marches, reports and raids', () => {
  const { game, wait } = begin(onTheMarch);
  expect(statusOf(game).world).toEqual({
    ready: [],
    next: { what: 'out', at: game.world.marches()[0].leg.endsAt },
  });
  wait(DAY);
  expect(statusOf(game).world).toEqual({ ready: ['reports', 'idleArmy'] });
  const threatened = statusOf(begin(raidAnnounced).game).world;
  expect(threatened.next.what).toBe('raid');
  expect(threatened.ready[0]).toBe('raid');
});

test('the forest calls a hero back to his run, and then to the daily one', () => {
  const { game, cards } = begin(startRun);
  expect(statusOf(game).cards.ready).toEqual(['runUnderWay']);
  cards.dispatch({ type: 'abandon' });
  expect(statusOf(game).cards.ready).toEqual(['dailyRun']);
});

test('the river has a reward on the next day of a streak', () => {
  const { game, wait } = begin(doing({ type: 'checkIn' }));
  expect(statusOf(game).fishing.ready).toEqual([]);
  wait(DAY);
  expect(statusOf(game).fishing.ready).toEqual(['reward']);
});

test('the town tells of hunger and of its next building', () => {
  const { game } = begin(hungry, (sandbox) => orderBuilding(sandbox, 'sawmill'));
  expect(statusOf(game).town).toEqual({
    ready: ['hunger'],
    next: { what: 'building', at: game.town.queue()[0].endsAt },
  });
});
