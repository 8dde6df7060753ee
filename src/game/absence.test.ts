import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '@/core/time/units';
import { isWorthTelling } from './absence';
import { begin } from './scenarios/begin';
import { startDigging } from './scenarios/mine';
import { onTheMarch, orderBuilding, raidAnnounced, startTraining } from './scenarios/realm';

const busy = () =>
  begin(
    (sandbox) => startTraining(sandbox, 'infantry', 5),
    onTheMarch,
    startDigging,
    (sandbox) => orderBuilding(sandbox, 'farm'),
  );

const missed = ({ game }) => game.absence.store.getState();

test('a closed game and a hidden one tell the same absence', () => {
  const closed = busy();
  const wood = closed.town.amount('wood');
  const reopened = closed.reopen(2 * HOUR);
  expect(missed(reopened)).toMatchObject({
    duration: 2 * HOUR,
    gains: { wood: reopened.game.town.amount('wood') - wood },
    news: { built: 1, trained: 5, dug: 1, won: 1, returned: 1 },
  });

  const hidden = busy();
  hidden.wait(2 * HOUR);
  expect(missed(hidden)).toEqual(missed(reopened));
});

test('nothing is told of a new game, of what was watched, or of a short and quiet absence', () => {
  const watched = busy();
  for (let minute = 0; minute < 30; minute++) watched.wait(MINUTE);
  expect(missed(watched)).toBeUndefined();
  expect(missed(begin())).toBeUndefined();
  expect(isWorthTelling(missed(begin().reopen(20 * MINUTE)))).toBe(false);
  expect(isWorthTelling(missed(begin().reopen(HOUR)))).toBe(true);
});

test('what happens after the return is left out, and two absences unread make one', () => {
  const game = begin().reopen(HOUR);
  orderBuilding(game, 'farm');
  game.wait(MINUTE);
  game.wait(HOUR);
  expect(missed(game)).toMatchObject({ duration: 2 * HOUR });
  expect(missed(game).news).toEqual({});
  game.game.absence.dismiss();
  expect(missed(game)).toBeUndefined();
});

test('a raid that came in the night is told', () => {
  expect(missed(begin(raidAnnounced).reopen(13 * HOUR)).news).toEqual({ plundered: 1 });
});
