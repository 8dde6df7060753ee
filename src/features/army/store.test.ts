import { describe, expect, it } from 'vitest';
import { RESOURCE_IDS } from '@/core/resources';
import { DAY, SECOND } from '@/core/time/units';
import { troopsOf } from '@/core/troops';
import { begin } from '@/game/scenarios/begin';
import { mixedArmy, raise } from '@/game/scenarios/realm';

const troops = (infantry, archers, cavalry, siege) => ({ infantry, archers, cavalry, siege });
const recruit = (count, troop = 'infantry') => ({ type: 'recruit', troop, count });

describe('recruiting', () => {
  it('costs a person, 15 food, 5 gold and 5 metal, and then 0.2 food an hour', () => {
    const { town, army } = begin();
    army.dispatch(recruit(10));
    expect(RESOURCE_IDS.map(town.amount)).toEqual([260 - 150, 300, 160 - 50, 120 - 50]);
    expect(town.people()).toMatchObject({
      total: 50,
      civilians: 15,
      soldiers: 35,
      eaten: { soldiers: 7 },
    });
  });

  it('keeps the civilian minimum, and offers exactly the most that it accepts', () => {
    const { town, army } = begin();
    expect(army.offer('infantry')).toMatchObject({ most: 15, limitedBy: 'people' });
    expect(army.dispatch(recruit(16)).refusal).toEqual({ code: 'notEnoughPeople', missing: 1 });
    town.pay({ metal: 100 });
    expect(army.offer('infantry')).toMatchObject({ most: 4, limitedBy: 'metal' });
    expect(army.dispatch(recruit(5)).refusal).toMatchObject({
      code: 'notEnoughResources',
      resource: 'metal',
    });
    expect([town.people().civilians, town.amount('food'), army.enlisted()]).toEqual([25, 260, 25]);
    expect(army.dispatch(recruit(4)).ok).toBe(true);
  });

  it('refuses a type without its building, and a count that is no count', () => {
    const { army } = begin();
    const orders = [recruit(1, 'cavalry'), recruit(0), recruit(-1), recruit(1.5), recruit(NaN)];
    expect(orders.map((order) => army.dispatch(order).refusal.code)).toEqual([
      'nowhereToTrain',
      'nobodyChosen',
      'badAmount',
      'badAmount',
      'badAmount',
    ]);
  });

  it('trains in squads, in real time, and faster in a larger building', () => {
    const { army, wait, moment, sandbox } = begin();
    army.dispatch(recruit(13));
    expect(army.offer('infantry').training.allReadyAt).toBe(moment.getState().now + 260 * SECOND);
    const freeAfter = (duration) => {
      wait(duration);
      return army.roster().free.infantry;
    };
    expect([200 * SECOND - 1, 1, 60 * SECOND - 1, 1].map(freeAfter)).toEqual([25, 35, 35, 38]);
    raise(sandbox, 'barracks', 2);
    expect(army.offer('infantry')).toMatchObject({ time: 16 * SECOND, training: undefined });
  });

  it('can be hurried past the end of a squad', () => {
    const { army, moment } = begin();
    expect(army.hurry('infantry', SECOND).refusal.code).toBe('nobodyInTraining');
    army.dispatch(recruit(13));
    army.hurry('infantry', 210 * SECOND);
    expect(army.offer('infantry').training).toMatchObject({
      count: 3,
      allReadyAt: moment.getState().now + 50 * SECOND,
    });
  });

  it('gives back the price and the people when cancelled', () => {
    const { town, army, wait } = begin();
    army.dispatch(recruit(13));
    army.dispatch({ type: 'cancelTraining', troop: 'infantry' });
    expect([town.amount('food'), town.people().civilians]).toEqual([260, 25]);
    wait(DAY);
    expect(army.enlisted()).toBe(25);
  });
});

describe('the garrison', () => {
  it('is filled in proportion or by type, and only the difference moves', () => {
    const { army } = begin(mixedArmy);
    const garrisonOf = (soldiers) => {
      army.dispatch({ type: 'setGarrison', soldiers });
      return army.roster().garrison;
    };
    expect([20, { cavalry: 12 }, 6].map(garrisonOf)).toEqual([
      troops(10, 5, 3, 2),
      troops(0, 0, 12, 0),
      troops(0, 0, 6, 0),
    ]);
    expect(army.roster().free).toEqual(troops(40, 20, 6, 8));
  });

  it('never marches', () => {
    const { army } = begin();
    army.dispatch({ type: 'setGarrison', soldiers: 20 });
    expect(army.take(1, 6).refusal).toEqual({ code: 'notEnoughSoldiers', missing: 1 });
    expect(army.take(1, { infantry: 6 }).refusal).toEqual({
      code: 'notEnoughSoldiers',
      troop: 'infantry',
      missing: 1,
    });
  });
});

describe('a march', () => {
  const leftOnMarch = () => {
    const game = begin(mixedArmy);
    expect(game.army.take(1, 20).value).toEqual(troops(10, 5, 3, 2));
    return game;
  };

  it('comes home exactly by type, and its dead reduce the population', () => {
    const { army, town } = leftOnMarch();
    const before = town.people().total;
    army.bringHome(1, { infantry: 1, siege: 2 });
    expect(army.roster()).toMatchObject({ free: troops(31, 15, 9, 8), marching: troopsOf() });
    expect(town.people().total).toBe(before - 17);
  });

  it('is split in proportion to what was sent, where only a count is known', () => {
    const { army } = leftOnMarch();
    army.bringHome(1, 7);
    expect(army.roster().free).toEqual(troops(33, 17, 10, 7));
  });

  it('comes home once, and with no more than it took', () => {
    const { army } = leftOnMarch();
    const answers = [21, { cavalry: 4 }, 20, 20].map(
      (survivors) => army.bringHome(1, survivors).refusal?.code,
    );
    expect(answers).toEqual(['notEnoughSoldiers', 'notEnoughSoldiers', undefined, 'unknownMarch']);
  });
});

it('turns dismissed soldiers into civilians', () => {
  const { town, army } = begin();
  army.dispatch({ type: 'dismiss', soldiers: 20 });
  expect(town.people()).toMatchObject({ total: 50, soldiers: 5 });
});
