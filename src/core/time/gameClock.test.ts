import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createManualClock } from './deviceClock';
import { createGameClock } from './gameClock';
import { DAY, HOUR, MINUTE } from './units';

function start() {
  const device = createManualClock();
  const clock = createGameClock(device, { latest: 0, rewound: 0, skipped: 0 });
  return { device, clock, startedAt: clock.now() };
}

test('game time gains every step forward, and loses nothing to a step back', () => {
  const steps = fc.array(fc.integer({ min: -400 * DAY, max: 400 * DAY }));
  fc.assert(
    fc.property(steps, (jumps) => {
      const { device, clock } = start();
      for (const jump of jumps) {
        const before = clock.now();
        device.advance(jump);
        expect(clock.now() - before).toBe(Math.max(0, jump));
      }
    }),
    { seed: 1 },
  );
});

test('a clock corrected while the game was closed freezes nothing', () => {
  const { device, clock, startedAt } = start();
  device.advance(900 * DAY);
  clock.now();
  device.advance(-900 * DAY);
  const reopened = createGameClock(device, clock.state());
  reopened.now();
  device.advance(MINUTE);
  expect(reopened.now()).toBe(startedAt + 900 * DAY + MINUTE);
});

test('the date follows the device, its time zone and developer skips', () => {
  const { device, clock } = start();
  const today = clock.today();
  device.advance(DAY);
  clock.now();
  device.advance(-DAY);
  expect(clock.today()).toBe(today);
  device.setZoneOffset(-10 * HOUR);
  expect(clock.today()).toBe(today - 1);
  clock.skip(HOUR);
  expect(clock.today()).toBe(today);
});
