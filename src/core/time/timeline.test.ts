import { expect, test } from 'vitest';
import { stepThrough } from './timeline';

function play(schedules, until) {
  const transcript = [];
  let moment;
  const timers = Object.entries(schedules).map(([name, dues]) => ({
    nextDue: () => dues[0] ?? Infinity,
    advance: () => transcript.push(`${name} due ${dues.shift()} at ${moment}`),
  }));
  stepThrough(timers, until, (entered) => (moment = entered));
  return transcript;
}

test('timers resolve in time order up to the end, ties in the order of the list', () => {
  expect(play({ mine: [5, 20, 31], town: [3, 20, 30] }, 30)).toEqual([
    'town due 3 at 3',
    'mine due 5 at 5',
    'mine due 20 at 20',
    'town due 20 at 20',
    'town due 30 at 30',
  ]);
});

test('an event that falls due in the past does not turn time back', () => {
  expect(play({ mine: [10, 4] }, 30)).toEqual(['mine due 10 at 10', 'mine due 4 at 10']);
});

test('a timer that never moves on is an error, not a frozen page', () => {
  const stuck = { nextDue: () => 7, advance: () => {} };
  expect(() => stepThrough([stuck], 10, () => {})).toThrow('stuck at 7');
});
