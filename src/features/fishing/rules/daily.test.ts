import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { at, caught, landed } from '@/game/scenarios/fishing';
import { SPECIES, SPECIES_IN } from '../content/species';
import { dailyQuests, streakOf } from './queries/rewards';
import { reduceFishing } from './reducer';
import { freshFishing } from './state';

/** Monday, 09:00 in Greenwich. */
function visitor(zone = 0, seed = 'daily') {
  const sandbox = createSandbox({ seed });
  const { fishing, moment } = sandbox.game;
  sandbox.clock.setZoneOffset(zone * HOUR);
  sandbox.wait(0);
  const today = () => moment.getState().today;
  /** Comes back after a time, maybe in another zone, and answers with the streak if it paid. */
  function visit(after, newZone) {
    if (newZone !== undefined) sandbox.clock.setZoneOffset(newZone * HOUR);
    sandbox.wait(after);
    return fishing.dispatch({ type: 'checkIn' }).ok ? fishing.read().streak.length : 'unpaid';
  }
  return {
    ...sandbox,
    sandbox,
    fishing,
    visit,
    today,
    quests: () => dailyQuests(fishing.read(), today()),
  };
}

describe('the streak', () => {
  it.each([
    ['grows to seven days and stays', 0, range(9).map(() => [DAY]), [1, 2, 3, 4, 5, 6, 7, 7, 7]],
    [
      'counts a minute across midnight',
      0,
      [[15 * HOUR - MINUTE], [2 * MINUTE], [23 * HOUR]],
      [1, 2, 'unpaid'],
    ],
    ['counts nearly two days across one midnight', -9, [[MINUTE], [2 * DAY - 2 * MINUTE]], [1, 2]],
    ['holds over a 23-hour day', 1, [[13.5 * HOUR], [23 * HOUR, 2], [DAY]], [1, 2, 3]],
    [
      'pays a 25-hour day once',
      2,
      [[13 * HOUR + MINUTE], [24.5 * HOUR, 1], [HOUR]],
      [1, 'unpaid', 2],
    ],
    [
      'pays no date twice when the clocks go back over midnight',
      0,
      [[14 * HOUR], [HOUR + MINUTE], [MINUTE, -1], [HOUR]],
      [1, 2, 'unpaid', 'unpaid'],
    ],
    ['holds over a flight that skips a date', -8, [[20 * HOUR], [15 * HOUR, 11], [DAY]], [1, 2, 3]],
    [
      'pays no date twice after a flight back a date',
      11,
      [[0], [6 * HOUR], [5 * HOUR, -8], [DAY], [DAY]],
      [1, 2, 'unpaid', 'unpaid', 3],
    ],
    [
      'is not blocked by a date paid in the future',
      0,
      [[0], [400 * DAY], [-399 * DAY], [DAY]],
      [1, 1, 2, 3],
    ],
  ])('%s, without its shield', (_, zone, visits, lengths) => {
    const { visit, fishing } = visitor(zone);
    expect(visits.map((when) => visit(...when))).toEqual(lengths);
    expect(fishing.read().streak.shieldSpentInWeek).toBeNull();
  });

  it('has a shield for one missed day, which comes back on Monday', () => {
    const { visit, fishing, today } = visitor();
    const hasShield = () => streakOf(fishing.read(), today()).hasShield;
    expect([visit(0), visit(2 * DAY), hasShield()]).toEqual([1, 2, false]);
    expect([visit(2 * DAY), visit(DAY), visit(DAY), hasShield()]).toEqual([1, 2, 3, false]);
    expect([visit(DAY), hasShield(), visit(3 * DAY), hasShield()]).toEqual([4, true, 1, true]);
  });

  it('pays what it shows', () => {
    const { visit, fishing, today } = visitor();
    const [first, second] = streakOf(fishing.read(), today()).pay;
    visit(0);
    visit(DAY);
    expect(fishing.read().coins).toBe(first + second);
  });
});

describe('quests', () => {
  function finishAll({ sandbox, fishing }) {
    fishing.dispatch({ type: 'force', forced: { weather: 'rain' } });
    for (let round = 0; round < 5; round++) {
      caught(
        ...SPECIES_IN.river.map((species) => ({
          species,
          variant: 'gold',
          kg: SPECIES[species].maxKg,
        })),
      )(sandbox);
    }
  }
  const claimAll = ({ fishing }) =>
    [0, 1, 2].map((index) => fishing.dispatch({ type: 'claimQuest', index }).ok);

  it('are the same for everyone on a date, and change at midnight', () => {
    const [one, other] = [visitor(0, 'one'), visitor(3, 'other')];
    const monday = one.quests();
    expect(other.quests()).toEqual(monday);
    one.wait(15 * HOUR - 1);
    expect(one.quests()).toEqual(monday);
    one.wait(1);
    expect(one.quests()).not.toEqual(monday);
  });

  it('come three a day from at least ten kinds, and ask for nothing that is locked', () => {
    const days = range(120).map((day) => dailyQuests(freshFishing(1), day));
    const quests = days.flat();
    expect(new Set(days.map((day) => new Set(day.map(({ id }) => id)).size))).toEqual(new Set([3]));
    expect(new Set(quests.map(({ id }) => id)).size).toBeGreaterThanOrEqual(10);
    expect(quests.map(({ id }) => id)).not.toContain('night');
    const common = SPECIES_IN.river.filter((id) => SPECIES[id].rarity === 'common');
    expect(new Set(quests.map(({ subject }) => subject))).toEqual(
      new Set([null, 'river', ...common]),
    );
  });

  it('stay as they were when a water opens', () => {
    const player = visitor();
    player.visit(0);
    const before = player.quests();
    at('lakes')(player.sandbox);
    expect(player.quests()).toEqual(before);
  });

  it.each([
    ['daylight saving ends', -1],
    ['the player flies west', -10],
  ])('pay once, also when %s and yesterday comes back', (_, zone) => {
    const player = visitor();
    expect(claimAll(player)).toEqual([false, false, false]);
    finishAll(player);
    const { coins } = player.fishing.read();
    expect(claimAll(player)).toEqual([true, true, true]);
    expect(player.fishing.read().coins).toBeGreaterThan(coins);
    player.visit(15 * HOUR + MINUTE);
    expect(player.quests().map(({ progress }) => progress)).toEqual([0, 0, 0]);
    player.visit(MINUTE, zone);
    finishAll(player);
    expect(claimAll(player)).toEqual([false, false, false]);
  });

  it('count all that catches pay towards earnings, with the price bonus and the doubling', () => {
    const before = { ...freshFishing(1), achievements: ['threeAndThirty'] };
    const questIn = (state, day) => dailyQuests(state, day).find(({ id }) => id === 'coins');
    const today = range(30).find((day) => questIn(before, day));
    const after = (state, action) => reduceFishing(state, { ...action, today }, 0).value.state;
    const fish = { species: 'pike', variant: 'plain', kg: 2 };
    const onCard = after(before, { type: 'land', landing: { fish, power: 1, flawless: true } });
    const doubled = after(onCard, { type: 'doubleCatch', by: 'charm' });
    expect([onCard.card.price, onCard.coins, doubled.coins]).toEqual([120, 126, 252]);
    expect([onCard, doubled].map((state) => questIn(state, today).progress)).toEqual([126, 252]);
  });

  it.each([
    [0.69, 0],
    [0.7, 1],
    [0.8, 1],
  ])(
    'count a cast as long anywhere in the gauge’s far zone: power %d gives %i',
    (power, progress) => {
      const before = freshFishing(1);
      const questIn = (state, day) => dailyQuests(state, day).find(({ id }) => id === 'longCast');
      const today = range(30).find((day) => questIn(before, day));
      const landing = { fish: { species: 'pike', variant: 'plain', kg: 2 }, power, flawless: true };
      const { state } = reduceFishing(before, { type: 'land', landing, today }, 0).value;
      expect(questIn(state, today).progress).toBe(progress);
    },
  );

  describe('left unclaimed', () => {
    function paidLate({ fishing }) {
      const { coins } = fishing.read();
      fishing.dispatch({ type: 'claimOverdueQuests' });
      return fishing.read().coins - coins;
    }

    it.each([1, 90, -1])('are paid once, %i days on, and not again on their own date', (days) => {
      const player = visitor();
      finishAll(player);
      player.fishing.dispatch({ type: 'claimQuest', index: 0 });
      const [, second, third] = player.quests();
      expect(paidLate(player)).toBe(0);

      player.clock.advance(days * DAY);
      expect([paidLate(player), paidLate(player)]).toEqual([second.pay + third.pay, 0]);
      expect(paidLate(player.sandbox.reopen().game)).toBe(0);
      expect(player.fishing.read().deeds.quests).toBe(3);

      player.clock.advance(-days * DAY);
      finishAll(player);
      expect(claimAll(player)).toEqual([false, false, false]);
    });

    it('pay nothing if they were not finished', () => {
      const player = visitor();
      player.visit(0);
      player.visit(DAY);
      expect(paidLate(player)).toBe(0);
    });
  });
});

it('three charms a day each double one catch, once', () => {
  const { sandbox, fishing, wait } = visitor();
  const double = () => fishing.dispatch({ type: 'doubleCatch', by: 'charm' }).refusal?.code;
  const catchPike = () => landed({ species: 'pike', variant: 'plain', kg: 1 })(sandbox);
  catchPike();
  expect([double(), double(), fishing.read().coins]).toEqual([undefined, 'alreadyDoubled', 120]);
  expect(range(3).map(() => catchPike() ?? double())).toEqual([undefined, undefined, 'noCharms']);
  wait(15 * HOUR);
  expect(double()).toBeUndefined();
});
