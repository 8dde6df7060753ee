import { expect, test } from 'vitest';
import { range } from '../collections';
import { createManualClock } from '../time/deviceClock';
import { DAY, HOUR, MINUTE } from '../time/units';
import { openBackups } from './backups';
import { createMemoryStorage } from './storage';

function open(storage = createMemoryStorage()) {
  const clock = createManualClock();
  const backups = openBackups(storage, clock.now);
  function playFor(duration) {
    for (let played = 0; played < duration; played += MINUTE) {
      clock.advance(MINUTE);
      backups.climb(`at ${clock.now()}`);
    }
  }
  const ages = () => backups.list().map(({ at }) => clock.now() - at);
  const textsOf = (wanted) =>
    openBackups(storage, clock.now)
      .list()
      .filter(({ reason }) => reason === wanted)
      .map(({ text }) => text);
  return { backups, clock, playFor, ages, textsOf };
}

const hasOneAged = (ages, least, most) => ages.some((age) => age >= least && age <= most);

test('at every moment of long play there is a backup minutes, an hour and a day old', () => {
  const { playFor, ages } = open();
  playFor(DAY + MINUTE);
  for (const _ of range(300)) {
    playFor(13 * MINUTE);
    expect(ages().length).toBeLessThanOrEqual(7);
    expect([
      hasOneAged(ages(), 0, 5 * MINUTE),
      hasOneAged(ages(), HOUR, 2 * HOUR + 10 * MINUTE),
      hasOneAged(ages(), DAY, 2 * DAY + 2 * HOUR),
    ]).toEqual([true, true, true]);
  }
});

test('a clock that was years ahead does not stop the ladder', () => {
  const { playFor, ages, clock } = open();
  clock.advance(1000 * DAY);
  playFor(HOUR);
  clock.advance(-1000 * DAY);
  playFor(3 * HOUR);
  expect(hasOneAged(ages(), 0, 5 * MINUTE)).toBe(true);
  expect(hasOneAged(ages(), HOUR, 3 * HOUR)).toBe(true);
});

test('the ladder pushes out neither a damaged save nor a backup taken before a reset', () => {
  const { backups, playFor, textsOf } = open();
  backups.take('damaged', '{"cut\noff');
  for (const number of range(7)) backups.take('reset', `game ${number}`);
  playFor(3 * DAY);
  expect(textsOf('damaged')).toEqual(['{"cut\noff']);
  expect(textsOf('reset')).toEqual(['game 6', 'game 5', 'game 4', 'game 3', 'game 2']);
});

test('a write that does not fit takes the place of the oldest rungs, but never of the newest', () => {
  const { backups, playFor, textsOf } = open();
  backups.take('import', 'before the import');
  playFor(2 * HOUR);
  const rungs = textsOf('ladder');
  expect(backups.withRoom(() => textsOf('ladder').length < rungs.length)).toBe(true);
  expect(textsOf('ladder')).toEqual(rungs.slice(0, -1));
  expect(backups.withRoom(() => false)).toBe(false);
  expect([textsOf('ladder'), textsOf('import')]).toEqual([[rungs[0]], ['before the import']]);
});

test('a spoiled slot costs only its own backup', () => {
  const storage = createMemoryStorage();
  const { backups, textsOf } = open(storage);
  for (const text of ['first', 'second']) backups.take('reset', text);
  storage.write('thrice-nine.backup.0', '{"num');
  expect(textsOf('reset')).toEqual(['second']);
});
