import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '@/core/collections';
import { RESOURCE_IDS } from '@/core/resources';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { begin, listenTo } from '@/game/scenarios/begin';
import { hungerLooming, hungry, raise, waitUntil } from '@/game/scenarios/realm';

const amounts = (town) => RESOURCE_IDS.map(town.amount);
const build = (building, blueprint) => ({ type: 'build', building, blueprint });

describe('production', () => {
  it('runs by the hour, scaled by the deposit, and stops at the cap', () => {
    const { town, wait } = begin();
    const { amount, perHour, depositPercent } = town.stocks().wood;
    expect(perHour).toBe((20 * depositPercent) / 100);
    wait(2 * HOUR);
    expect(town.amount('wood')).toBe(amount + 2 * perHour);
    wait(365 * DAY);
    expect(amounts(town)).toEqual([400, 400, 400, 400]);
  });

  it('differs with the seed', () => {
    const rates = ['a', 'b', 'c', 'd'].map(
      (seed) => createSandbox({ seed }).game.town.stocks().wood.perHour,
    );
    expect(new Set(rates).size).toBeGreaterThan(1);
  });

  it.each(RESOURCE_IDS)(
    'fills the %s store at the very moment it names, with orders under way',
    (resource) => {
      const { town, sandbox, wait } = begin();
      for (const building of ['houses', 'storehouse', 'sawmill']) town.dispatch(build(building));
      waitUntil(sandbox, town.stocks()[resource].fullAt - 1);
      expect(town.stocks()[resource].isFull).toBe(false);
      wait(1);
      expect(town.stocks()[resource]).toMatchObject({
        isFull: true,
        amount: 600,
        fullAt: undefined,
      });
    },
  );

  it('keeps all that is credited, even above the cap, and refuses a fraction', () => {
    const { town, wait } = begin();
    town.credit({ gold: 1000 });
    wait(DAY);
    expect(town.amount('gold')).toBe(1160);
    expect(() => town.credit({ gold: 0.5 })).toThrow(RangeError);
  });

  it('adds a bonus from outside from that moment on, and replaces it by its source', () => {
    const { town, wait } = begin();
    const { amount, perHour } = town.stocks().metal;
    wait(5 * HOUR);
    town.setBonus('mine', { metal: 9 });
    town.setBonus('mine', { metal: 4 });
    wait(5 * HOUR);
    expect(town.stocks().metal).toMatchObject({ bonus: 4, amount: amount + 10 * perHour + 20 });
  });
});

describe('people and hunger', () => {
  it('grows to the housing and no further', () => {
    const { town, wait } = begin();
    wait(12 * MINUTE);
    expect(town.people()).toMatchObject({ total: 52, civilians: 27, soldiers: 25 });
    wait(DAY);
    expect(town.people()).toMatchObject({
      total: 60,
      nextNewcomerAt: undefined,
      eaten: { soldiers: 5 },
    });
  });

  it('warns a day ahead, and starts at the very moment it named', () => {
    const { town, wait, now } = begin((sandbox) => hungerLooming(sandbox, DAY + 1));
    const heard = listenTo(town.events);
    expect(town.hunger()).toEqual({ kind: 'fed' });
    wait(1);
    expect(town.hunger()).toEqual({ kind: 'looming', startsAt: now() + DAY });
    wait(DAY - 1);
    expect(heard).toEqual([]);
    wait(1);
    expect([town.hunger(), heard]).toEqual([{ kind: 'hungry' }, [{ type: 'hungerStarted' }]]);
  });

  it('stops growth and kills nobody, in a month away', () => {
    const { town, army, world, wait, reopen } = begin(hungry);
    army.dispatch({ type: 'setGarrison', soldiers: 98 });
    world.dispatch({ type: 'send', target: 'camp-3-1', soldiers: 5 });
    wait(HOUR);
    const people = town.people();
    expect(people.total).toBeLessThan(people.housing);
    expect(reopen(30 * DAY).game.town.people()).toEqual(people);
  });

  it('ends at once when food is credited', () => {
    const { town } = begin(hungry);
    const heard = listenTo(town.events);
    town.credit({ food: 5 });
    expect([town.isHungry(), heard.map(({ type }) => type)]).toEqual([
      false,
      ['credited', 'hungerEnded'],
    ]);
  });

  it('ends when a larger farm is finished, which costs no food', () => {
    const { town, wait } = begin(hungry);
    town.dispatch(build('farm'));
    town.dispatch(build('farm'));
    expect([town.isHungry(), town.isHungry(town.queue()[1].endsAt)]).toEqual([true, false]);
    wait(HOUR);
    expect(town.isHungry()).toBe(false);
  });
});

describe('building', () => {
  it('pays at once, and works through the queue in real time', () => {
    const { town, wait, reopen } = begin();
    const { price, time, effects } = town.building('storehouse').next;
    town.dispatch(build('storehouse'));
    expect(town.amount('wood')).toBe(300 - price.wood);
    town.dispatch(build('walls'));
    wait(time - 1);
    expect(town.level('storehouse')).toBe(1);
    wait(1);
    expect(town.building('storehouse')).toMatchObject({ level: 2, effects });
    expect([town.stocks().food.capacity, town.level('walls')]).toEqual([effects[0].value, 0]);
    expect(reopen(30 * SECOND).game.town.wallPercent()).toBe(10);
  });

  it('says why it refuses, and takes nothing', () => {
    const { town, sandbox } = begin();
    expect(town.dispatch(build('stable')).refusal).toEqual({
      code: 'needsBuilding',
      building: 'farm',
      level: 5,
    });
    town.pay({ metal: 115 });
    expect(town.dispatch(build('walls')).refusal).toEqual({
      code: 'notEnoughResources',
      resource: 'metal',
      missing: 15,
    });
    expect(amounts(town)).toEqual([260, 300, 160, 5]);
    raise(sandbox, 'farm', 8);
    expect(town.whyNot(build('farm')).code).toBe('storehouseTooSmall');
    raise(sandbox, 'farm', 10);
    expect(town.whyNot(build('farm')).code).toBe('topLevel');
    town.credit({ wood: 999, metal: 999 });
    const answers = [1, 2, 3, 4].map(() => town.dispatch(build('walls')).refusal?.code);
    expect(answers).toEqual([undefined, undefined, undefined, 'queueFull']);
  });

  it('refunds a cancelled order, and those that rested on it', () => {
    const { town } = begin();
    const before = amounts(town);
    for (const building of ['barracks', 'archeryRange', 'farm']) town.dispatch(build(building));
    town.dispatch({ type: 'cancelOrder', building: 'barracks', level: 2 });
    expect(town.queue()).toMatchObject([{ building: 'farm' }]);
    town.dispatch({ type: 'cancelOrder', building: 'farm', level: 2 });
    expect(amounts(town)).toEqual(before);
    expect(town.whyNot({ type: 'cancelOrder', building: 'farm', level: 2 }).code).toBe(
      'noSuchOrder',
    );
  });

  it('takes a blueprint for part of the price, a golden one for all, and gives it back on cancelling', () => {
    const { town, inventory } = begin();
    expect(town.dispatch(build('walls', 'blueprint')).refusal.code).toBe('notEnoughItems');
    inventory.dispatch({ type: 'add', items: { blueprint: 1, goldenBlueprint: 1 } });
    town.dispatch(build('walls', 'goldenBlueprint'));
    expect(amounts(town)).toEqual([260, 300, 160, 120]);
    town.dispatch(build('walls', 'blueprint'));
    expect(amounts(town)).toEqual([260, 300 - 49, 160, 120 - 21]);
    town.dispatch({ type: 'cancelOrder', building: 'walls', level: 2 });
    expect([
      town.amount('wood'),
      inventory.count('blueprint'),
      inventory.count('goldenBlueprint'),
    ]).toEqual([300, 1, 0]);
  });

  it('can be hurried, and time left over goes to the next order', () => {
    const { town, now } = begin();
    expect(town.hurry(MINUTE).refusal.code).toBe('nothingToHurry');
    town.dispatch(build('walls'));
    town.dispatch(build('walls'));
    town.hurry(40 * SECOND);
    expect([town.level('walls'), town.queue()[0].endsAt]).toEqual([1, now() + 53 * SECOND]);
  });
});

describe('the market', () => {
  it('exchanges at its rate, and says why it will not', () => {
    const { town } = begin();
    const trade = (give, get, amount) =>
      town.dispatch({ type: 'exchange', give, get, amount }).refusal?.code;
    expect([
      trade('wood', 'wood', 9),
      trade('wood', 'gold', 1),
      trade('wood', 'gold', NaN),
      trade('gold', 'metal', 999),
      trade('food', 'wood', 260),
    ]).toEqual([
      'sameResource',
      'tooLittleToExchange',
      'badAmount',
      'notEnoughResources',
      'noRoomInStorehouse',
    ]);
    expect(trade('food', 'wood', town.market('food', 'wood').most)).toBeUndefined();
    expect(amounts(town)).toEqual([60, 400, 160, 120]);
  });

  it('makes nothing from nothing, even at its best', () => {
    const { town } = begin((sandbox) => raise(sandbox, 'market', 10));
    const resource = fc.constantFrom(...RESOURCE_IDS);
    fc.assert(
      fc.property(resource, resource, fc.nat(20), (give, get, amount) => {
        const before = sum(amounts(town));
        const { ok } = town.dispatch({ type: 'exchange', give, get, amount });
        expect(Math.sign(sum(amounts(town)) - before)).toBe(ok ? -1 : 0);
      }),
      { seed: 6 },
    );
  });
});
