import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createReducer } from '../reducer';
import { done } from '../result';
import { createManualClock } from '../time/deviceClock';
import { createGameClock } from '../time/gameClock';
import { createActions, createModel } from './model';
import { createRuntime } from './runtime';

const reducePurse = createReducer({
  add: (purse, { coins }, { emit }) => {
    purse.coins += coins;
    emit({ type: 'added', coins });
    return purse.coins < 0 ? { code: 'tooPoor' } : undefined;
  },
});

function setUp() {
  const device = createManualClock(0);
  const saves = [];
  const runtime = createRuntime({
    clock: createGameClock(device, { latest: 0, rewound: 0, skipped: 0 }),
    load: (section) => section.fresh(),
    save: () => saves.push(coins()),
  });
  const section = { name: 'purse', schema: v.any(), migrations: [], fresh: () => ({ coins: 10 }) };
  const [left, right] = [0, 1].map(() => createModel(runtime, section, reducePurse));
  const coins = () => [left, right].map(({ store }) => store.getState().coins);
  const transfer = createActions(runtime, (amount: number) => {
    right.dispatch({ type: 'add', coins: amount });
    return left.dispatch({ type: 'add', coins: -amount });
  });
  return { device, runtime, left, right, coins, saves, transfer };
}

test('an action across two models is committed and saved as one', () => {
  const { transfer, saves } = setUp();
  expect(transfer.dispatch(4)).toEqual(done);
  expect(saves).toEqual([[6, 14]]);
});

test('a refusal half-way leaves no change, no event and no save', () => {
  const { transfer, right, coins, saves } = setUp();
  const heard = [];
  right.events.onAny((event) => heard.push(event));
  expect(transfer.dispatch(11)).toEqual({ ok: false, refusal: { code: 'tooPoor' } });
  expect([coins(), right.read().coins, heard, saves]).toEqual([[10, 10], 10, [], []]);
});

test('a fault in a link undoes its cause, and the next action works', () => {
  const { left, coins } = setUp();
  const unlink = left.links.on('added', () => {
    throw new Error('broken link');
  });
  expect(() => left.dispatch({ type: 'add', coins: 5 })).toThrow('broken link');
  unlink();
  left.dispatch({ type: 'add', coins: 1 });
  expect(coins()).toEqual([11, 10]);
});

test('what a link changes is saved with its cause, before listeners hear of it', () => {
  const { left, right, saves } = setUp();
  const savesWhenHeard = [];
  left.links.on('added', ({ coins }) => right.dispatch({ type: 'add', coins }));
  left.events.on('added', () => savesWhenHeard.push(...saves));
  left.dispatch({ type: 'add', coins: 5 });
  expect(savesWhenHeard).toEqual([[15, 15]]);
});

test('asking why not changes nothing', () => {
  const { transfer, left, saves } = setUp();
  expect(transfer.whyNot(11)).toEqual({ code: 'tooPoor' });
  expect(transfer.whyNot(10)).toBeUndefined();
  expect([left.read().coins, saves]).toEqual([10, []]);
});

test('an action first catches up, and what fell due stands even if the action is refused', () => {
  const { device, runtime, left, coins } = setUp();
  const paydays = [100, 250];
  const paidAt = [];
  runtime.addTimer({
    nextDue: () => paydays[0] ?? Infinity,
    advance: () => paydays.shift() && left.dispatch({ type: 'add', coins: 1 }),
  });
  left.events.on('added', (_, at) => paidAt.push(at));
  device.advance(1000);
  left.dispatch({ type: 'add', coins: -99 });
  expect(paidAt).toEqual([100, 250]);
  expect(coins()).toEqual([12, 10]);
  expect(runtime.moment.getState().now).toBe(1000);
});
